// What must not compile. The type checker runs this file, and nothing else does.
import { msg } from './message';

declare const either: 'common.cancel' | 'common.round';

msg(either, { number: 1 });
// @ts-expect-error There is no such key.
msg('common.nothing');
// @ts-expect-error The values are missing.
msg('common.round');
// @ts-expect-error One of the keys needs a value.
msg(either);
// @ts-expect-error The value has another name.
msg('common.round', { round: 1 });
// @ts-expect-error A plural needs a number.
msg('common.teams', { count: 'two' });
