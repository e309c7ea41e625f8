import { encodeSlip, type Slip } from '@plunge/scoresheet/codes';

/** From the site's folder. With its `#`, going there does not load the page again, which plain HTTP could not do offline. */
export const PAD_HOME = 'pad/#';

export function addressOf(slip: Slip): string {
  return PAD_HOME + encodeSlip(slip);
}
