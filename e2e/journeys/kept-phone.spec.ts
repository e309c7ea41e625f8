import { test } from '../testing/fixtures';
import { KEPT_PHONES } from '../testing/kept-phone';

// The slow tests have the other releases and stores.
for (const { title, run } of KEPT_PHONES.slice(-1)) test(title, run);
