import type { PublicMatch, PublicRoundView } from '@plunge/contracts';
import { found } from '../refusal';
import { plannedRounds, type PlayedMatch } from '../rounds/stage-record';
import { waveCount } from '../seating/waves';
import { matchTitle } from '../stages/match-title';
import { firstRound } from '../stages/progress';
import { followersOf, nameOf, publishedRounds } from '../stages/stage-order';
import { namedTeam } from './named-team';
import { oncePerDivision } from './once-per-division';
import type { HiddenRound, Pairing, PublicFacts } from './public-facts';

/** A published round, with its results or without. */
export type ShownRound = Omit<HiddenRound, 'pairings'> & { pairings: readonly (Pairing | PlayedMatch)[] };

/** A division's rounds in order. Stages that play side by side have one each of the same number. */
export const shownRounds = oncePerDivision((facts, divisionId): ShownRound[] =>
  facts.stages
    .where('divisionId', found(facts.divisions.get(divisionId), 'division').id)
    .flatMap((stage) => [
      ...publishedRounds(facts, stage).map((round) => ({
        ...round,
        pairings: facts.matches.where('roundId', round.id),
      })),
      ...facts.hiddenRounds.filter(({ stageId }) => stageId === stage.id),
    ])
    .sort((one, other) => one.number - other.number),
);

/** The number that the last round of a stage is planned to have. */
export function lastRoundOf(facts: PublicFacts, stageId: string): number {
  const stage = found(facts.stages.get(stageId), 'stage');
  return firstRound(facts, stage) + plannedRounds(facts, stage) - 1;
}

export function byName(one: { name: string }, other: { name: string }): number {
  return one.name.localeCompare(other.name, 'en', { numeric: true });
}

/** With no number, the latest. */
export function publicRoundView(facts: PublicFacts, divisionId: string, number?: number): PublicRoundView {
  const all = shownRounds(facts, divisionId);
  const rounds = all.filter((round) => round.number === (number ?? all.at(-1)?.number));
  const [round] = rounds;
  if (!round) return null;
  const pairings = rounds.flatMap((each) => each.pairings);
  const { ending } = round.format;
  const matchesOf = ({ stageId, pairings }: ShownRound): PublicMatch[] => {
    const stage = rounds.length > 1 ? nameOf(found(facts.stages.get(stageId), 'stage')) : null;
    return pairings
      .filter(({ b }) => b !== null)
      .map((pairing) => ({ ...publicMatch(facts, pairing), stage }));
  };
  return {
    number: round.number,
    name: round.name ?? null,
    plannedRounds: Math.max(round.number, lastRoundOf(facts, round.stageId)),
    followedBy: followersOf(facts, found(facts.stages.get(round.stageId), 'stage')).map(nameOf),
    wave: round.wave,
    waves: waveCount(pairings),
    clock: round.clock,
    target: ending.kind === 'race' ? ending.target : null,
    matches: rounds.flatMap(matchesOf).sort(bySeat),
    byes: pairings
      .filter(({ b }) => b === null)
      .map(({ a }) => namedTeam(facts, a))
      .sort(byName),
  };
}

/** Tables are drawn, so their order shows no rank. A walkover has none, and comes last. */
function bySeat(one: PublicMatch, other: PublicMatch): number {
  return (
    Number(one.table === null) - Number(other.table === null) ||
    one.wave - other.wave ||
    (one.table ?? 0) - (other.table ?? 0) ||
    byName(one.teams.a, other.teams.a)
  );
}

export function publicMatch(facts: PublicFacts, pairing: Pairing | PlayedMatch): PublicMatch {
  const { result = null, progress = null } = 'result' in pairing ? pairing : {};
  // The table's games would not add up to a result that the desk entered over them.
  const sheet = result?.source === 'desk' ? null : progress;
  const unfinished = !('result' in pairing) ? 'hidden' : progress ? 'playing' : 'waiting';
  return {
    table: facts.tables.get(pairing.tableId)?.number ?? null,
    wave: pairing.wave,
    teams: { a: namedTeam(facts, pairing.a), b: namedTeam(facts, pairing.b) },
    stage: null,
    title: ('slot' in pairing && pairing.slot && matchTitle(facts, pairing)) || null,
    state: result?.kind === 'played' ? 'finished' : (result?.kind ?? unfinished),
    absent: result?.kind === 'forfeit' ? result.absent : null,
    points: result?.kind === 'played' ? result.points : (sheet?.points ?? { a: 0, b: 0 }),
    games: result?.games ?? sheet?.games ?? [],
  };
}
