import { msg, verbatim, type Message } from '@plunge/i18n';
import type { Standing, TeamRound } from '@plunge/tournament';

type Figures = Pick<
  Standing,
  'rank' | 'points' | 'wins' | 'opponentPoints' | 'shareOfPoints' | 'separatedBy'
>;

const share = ({ shareOfPoints }: Figures): number => Math.round(1000 * shareOfPoints) / 10;

/** "2–1–0", under the heading `standings.record`. */
export function winsLossesTies({ wins, losses, draws }: Pick<Standing, 'wins' | 'losses' | 'draws'>): string {
  return `${wins}–${losses}–${draws}`;
}

/** Why a row stands below the one above it. It is empty for the first. */
export function whyHere(row: Figures, above: Figures | undefined): Message {
  if (row.rank === null) return msg('standings.withdrawn');
  if (!above || row.separatedBy === null) return verbatim('');
  const tied = row.points === above.points;
  switch (row.separatedBy) {
    case 'points':
      return msg('standings.behind', { count: above.points - row.points });
    case 'record':
      return msg(row.wins < above.wins ? 'standings.fewerWins' : 'standings.worseRecord', { tied });
    case 'head-to-head':
      return msg('standings.headToHead', { tied });
    case 'opponent-points':
      return msg('standings.opponents', { tied, own: row.opponentPoints, above: above.opponentPoints });
    case 'share-of-points':
      return msg('standings.share', { tied, own: share(row), above: share(above) });
    case 'lot':
      return msg('standings.random');
  }
}

const RESULTS = { win: 'standings.win', draw: 'standings.draw', loss: 'standings.loss' } as const;

/** What a round gave a team, as a line of its story. */
export function roundStory(
  { kind, points, against, result }: Omit<TeamRound, 'opponent'>,
  opponent: string,
): Message {
  const score = { opponent, points, against: against ?? 0 };
  switch (kind) {
    case 'played':
      return msg(RESULTS[result ?? 'draw'], score);
    case 'running':
      return msg('standings.running', score);
    case 'forfeit':
      return msg(result === 'win' ? 'standings.forfeitWon' : 'standings.forfeitLost', score);
    case 'neither-came':
      return msg('standings.neitherCame', score);
    case 'bye':
      return msg(result ? 'standings.bye' : 'standings.noMatch', score);
    case 'excused':
      return msg('standings.excused', score);
  }
}
