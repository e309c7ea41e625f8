// The next round of a pool or a bracket. Nothing is chosen here: it all follows from the draw and the results.
import type { DeskStage, MatchResult } from '@plunge/contracts';
import { worded } from '@plunge/i18n/catalogs';
import type { Side } from '@plunge/rules';
import { bracketRoundName, isBracket, nextSlots, poolSchedule, seededRandom } from '@plunge/tournament';
import type { MatchSlot, Stage } from '../../model/row-types';
import { conflictIn } from './clash';
import { drawn } from './draw';
import { firstRound, stateOf } from './progress';
import { bracketOf } from './stage-bracket';
import { drawOf, publishedRounds } from './stage-order';
import { plannedRounds, seedOf, type Play } from './stage-record';
import { statusInRound } from './status-in-round';

export interface Fixture {
  a: string;
  /** Null for a bye in a pool. A bye in a bracket is no fixture at all. */
  b: string | null;
  toss: Side;
  slot: MatchSlot | null;
  /** Set for a walkover, which needs no table. */
  result: MatchResult | null;
}

/** The round that a stage can be paired for now, if any. */
export function nextRound(play: Play, given: Stage): DeskStage['nextRound'] {
  const state = stateOf(play, given);
  if (state === 'waiting' || state === 'finished') return null;
  if (play.teams.where('divisionId', given.divisionId).length === 0) return null;
  const stage = drawn(play, given);
  const published = publishedRounds(play, stage).length;
  if (published >= plannedRounds(play, stage) || (stage.draw && stage.draw.seeds.length < 2)) return null;
  const number = firstRound(play, stage) + published;
  if (!isBracket(stage)) return { number, name: null };
  const { slots } = bracketOf(play, stage);
  const next = nextSlots(slots);
  return next.length === 0 || conflictIn(play, given)
    ? null
    : { number, ...worded('name', bracketRoundName(slots, next)) };
}

export function fixturesOf(play: Play, given: Stage): Fixture[] {
  const stage = drawn(play, given);
  const published = publishedRounds(play, stage).length;
  const random = seededRandom(`${seedOf(play, stage)}/round ${published + 1}/toss`);
  const fixture = ([upper = '', lower = '']: readonly (string | undefined)[], slotId?: string): Fixture => {
    const swap = random() < 0.5;
    const [a, b] = swap ? [lower, upper] : [upper, lower];
    const slot: Fixture['slot'] = slotId ? { id: slotId, upper: swap ? 'b' : 'a' } : null;
    return { a, b, toss: random() < 0.5 ? 'a' : 'b', slot, result: walkover(play, stage, { a, b }) };
  };
  if (isBracket(stage))
    return nextSlots(bracketOf(play, stage).slots).map(({ id, teams }) => fixture(teams, id));

  const { seeds = [], pools = [], met } = drawOf(play, stage) ?? {};
  const pairs = poolSchedule(pools, met)[published] ?? [];
  const playing = new Set(pairs.flat());
  return [
    ...pairs.map((pair) => fixture(pair)),
    ...seeds
      .filter((id) => !playing.has(id))
      .map((a): Fixture => ({ a, b: null, toss: 'a', slot: null, result: null })),
  ];
}

/** A withdrawn team forfeits. In a pool, a team that is late is excused, and so is its opponent. */
function walkover(play: Play, stage: Stage, teams: Record<Side, string>): MatchResult | null {
  const number = firstRound(play, stage) + publishedRounds(play, stage).length;
  const [a, b] = [play.teams.get(teams.a), play.teams.get(teams.b)].map(
    (team) => team && statusInRound(team, number),
  );
  const excused = !isBracket(stage) && (a === 'late' || b === 'late');
  if (!excused && (a === 'withdrawn') !== (b === 'withdrawn'))
    return { kind: 'forfeit', absent: a === 'withdrawn' ? 'a' : 'b', source: 'desk' };
  return excused || a === 'withdrawn' ? { kind: 'void', source: 'desk' } : null;
}

/** Equal for two lists of the same matches, in any order and at any tables. */
export function signatureOf(fixtures: readonly Pick<Fixture, 'a' | 'b' | 'result'>[]): string {
  return fixtures
    .map(({ a, b, result }) => JSON.stringify([a, b, result]))
    .sort()
    .join();
}
