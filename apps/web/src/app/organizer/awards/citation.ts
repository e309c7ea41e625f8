import type { DeskAward } from '@plunge/contracts';

/** What an award is for, as the presenter says it and the certificate prints it. */
export function citationOf({ kind }: Pick<DeskAward, 'kind'>): string {
  return {
    place: 'for skill and quick thinking in American history',
    teamwork: 'for listening, sharing and bringing out the best in each other',
    sportsmanship: 'for being fair, honest and kind, win or lose',
    special: 'for making the day one to remember',
  }[kind];
}
