import { test } from '../testing/fixtures';
import { KEPT_PHONES } from '../testing/kept-phone';

// The last is a journey.
for (const { title, run } of KEPT_PHONES.slice(0, -1)) test(title, run);
