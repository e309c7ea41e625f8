import type { PublicEventView } from '@plunge/contracts';

/**
 * Whether the day is over for a reader: the ceremony is on, or their division's places are out. One who has chosen no
 * division may belong to any. A prize that is given at lunch does not end the day.
 */
export function opensOnAwards(
  { awards, ceremony, divisions }: Pick<PublicEventView, 'awards' | 'ceremony' | 'divisions'>,
  divisionId: string | undefined,
): boolean {
  const chosen = divisions.filter(({ id }) => id === divisionId);
  const theirs = chosen.length > 0 ? chosen : divisions.filter(({ rounds }) => rounds.length > 0);
  const hasPlaces = ({ name }: { name: string }): boolean =>
    awards.some(({ kind, division }) => kind === 'place' && division === name);
  return ceremony !== null || (theirs.length > 0 && theirs.every(hasPlaces));
}
