import type { Standing, TeamRound } from '@plunge/tournament';
import { counted } from './wording';

type Figures = Pick<
  Standing,
  'rank' | 'points' | 'wins' | 'draws' | 'opponentPoints' | 'shareOfPoints' | 'separatedBy'
>;

const record = ({ wins, draws }: Figures): number => wins + draws / 2;
const share = ({ shareOfPoints }: Figures): string => `${(100 * shareOfPoints).toFixed(1)}%`;

/** Why a row stands below the one above it. */
export function whyHere(row: Figures, above: Figures | undefined): string {
  if (row.rank === null) return 'Withdrawn';
  if (!above || row.separatedBy === null) return '';
  const level = row.points === above.points ? 'Level on points. ' : '';
  switch (row.separatedBy) {
    case 'points':
      return `${counted(above.points - row.points, 'point')} behind`;
    case 'record':
      return `${level}Match record ${record(row)} against ${record(above)}`;
    case 'head-to-head':
      return `${level}Lost when the two met`;
    case 'opponent-points':
      return `${level}Opponents' points ${row.opponentPoints} against ${above.opponentPoints}`;
    case 'share-of-points':
      return `${level}Share of points ${share(row)} against ${share(above)}`;
    case 'lot':
      return 'Shares the rank, listed by lot';
  }
}

const RESULT_WORDS = { win: 'Beat', draw: 'Drew with', loss: 'Lost to' };

/** What a round gave a team, as a line of its story. */
export function roundStory(
  { kind, points, against, result }: Omit<TeamRound, 'opponent'>,
  opponent: string,
): string {
  switch (kind) {
    case 'played':
      return `${RESULT_WORDS[result ?? 'draw']} ${opponent}, ${points}–${against}`;
    case 'running':
      return `Playing ${opponent}, ${points}–${against} so far`;
    case 'forfeit':
      return result === 'win'
        ? `${opponent} forfeited: ${counted(points, 'point')}`
        : `Forfeited to ${opponent}`;
    case 'neither-came':
      return `Neither team came, against ${opponent}: a loss`;
    case 'bye':
      return result ? `Bye: ${counted(points, 'point')}` : 'No match in this round';
    case 'excused':
      return `Excused: ${counted(points, 'point')}`;
  }
}
