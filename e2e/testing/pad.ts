import { DEFAULT_FORMAT } from '@plunge/rules';
import { matchKey, type Slip } from '@plunge/scoresheet/codes';

/** A slip for a match that no console knows. */
export function slipFor(round: number, a = 'Owls', b = 'Foxes'): Slip {
  const key = matchKey('event', { matchId: `match-${round}`, teams: { a: { id: a }, b: { id: b } } });
  return { key, round, table: 3, teams: { a, b }, toss: 'a', format: DEFAULT_FORMAT };
}
