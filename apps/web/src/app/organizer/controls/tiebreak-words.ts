import type { Tiebreak } from '@plunge/tournament';

export const TIEBREAK_WORDS: Record<Tiebreak, { label: string; meaning: string }> = {
  points: { label: 'Total points', meaning: 'All the points that a team has earned.' },
  record: { label: 'Match record', meaning: 'One for each win, and a half for each draw.' },
  'head-to-head': { label: 'Head to head', meaning: 'Who won when they met, if just two teams are level.' },
  'opponent-points': {
    label: "Opponents' points",
    meaning: 'The totals of the teams that it played, added up.',
  },
  'share-of-points': {
    label: 'Share of points',
    meaning: "Its average part of each match's points, so fast tables gain nothing.",
  },
};
