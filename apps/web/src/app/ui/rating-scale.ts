import { msg, type Message } from '@plunge/i18n';
import type { Conduct } from '@plunge/scoresheet';

/** What each rating means, from 1 to 5. */
export function ratingScale(conduct: Conduct): Message[] {
  return ([1, 2, 3, 4, 5] as const).map((mark) => msg(`conduct.${conduct}${mark}`));
}
