import type { PublicMatch, PublicRoundView } from '@plunge/contracts';
import type { Message } from '@plunge/i18n';
import { english, worded } from '@plunge/i18n/catalogs';
import { leadingClocks, type Clock } from '@plunge/tournament';
import { found } from '../../model/refusal';
import { clockFor } from '../play/clock-for';
import { matchTitle } from '../play/match-title';
import { namedTeam } from '../play/named-team';
import { firstRound } from '../play/progress';
import { followersOf, nameOf, publishedRounds } from '../play/stage-order';
import { isUnfinished, plannedRounds, type PlayedMatch } from '../play/stage-record';
import { latestCall, waveCount } from '../play/waves';
import { memoizePerDivision } from './memoize-per-division';
import type { HiddenRound, Pairing, PublicFacts } from './public-facts';

/** A published round, with its results or without. */
export type ShownRound = Omit<HiddenRound, 'pairings'> & { pairings: readonly (Pairing | PlayedMatch)[] };

/** A division's rounds in order. Stages that play side by side have one each of the same number. */
export const shownRounds = memoizePerDivision((facts, divisionId): ShownRound[] =>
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
  const round = rounds.find(({ wave }) => rounds.every((other) => other.wave <= wave));
  if (!round) return null;
  const pairings = rounds.flatMap((each) => each.pairings);
  const { ending } = round.format;
  const wavePassed = isWavePassed(facts, round);
  const stageOf = ({ stageId }: ShownRound): Message => nameOf(found(facts.stages.get(stageId), 'stage'));
  const sideBySide = rounds.length > 1;
  const matchesOf = (each: ShownRound): PublicMatch[] => {
    const stage = sideBySide ? english(stageOf(each)) : null;
    return each.pairings
      .filter(({ b }) => b !== null)
      .map((pairing) => ({ ...publicMatch(facts, pairing), stage }));
  };
  return {
    number: round.number,
    name: round.name ?? null,
    nameMessage: round.nameMessage ?? null,
    plannedRounds: Math.max(round.number, lastRoundOf(facts, round.stageId)),
    ...worded('followedBy', followersOf(facts, found(facts.stages.get(round.stageId), 'stage')).map(nameOf)),
    ...(sideBySide && {
      stageMessages: Object.fromEntries(rounds.map(stageOf).map((name) => [english(name), name])),
    }),
    wave: round.wave,
    waves: waveCount(pairings),
    calledAt: latestCall(round),
    wavePassed,
    clock: shownClock(rounds, wavePassed) ?? round.clock,
    target: ending.kind === 'race' ? ending.target : null,
    matches: rounds.flatMap(matchesOf).sort(bySeat),
    byes: pairings
      .filter(({ b }) => b === null)
      .map(({ a }) => namedTeam(facts, a))
      .sort(byName),
  };
}

/** It goes by calls and seats alone, so it holds for a round whose results are hidden too. */
function isWavePassed(facts: PublicFacts, round: ShownRound): boolean {
  const divisionOf = ({ stageId }: ShownRound): string | undefined => facts.stages.get(stageId)?.divisionId;
  const sharesClock = (each: ShownRound): boolean => !facts.divisions.get(divisionOf(each))?.ownClock;
  const tablesOf = ({ pairings, wave }: ShownRound): string[] =>
    pairings.flatMap((pairing) => (pairing.wave === wave ? (pairing.tableId ?? []) : []));
  const sharesTable = (other: ShownRound): boolean => {
    const taken = new Set(tablesOf(other));
    return tablesOf(round).some((id) => taken.has(id));
  };
  return facts.divisions.all
    .filter(({ id }) => id !== divisionOf(round))
    .flatMap(({ id }) => shownRounds(facts, id).slice(-1))
    .filter((other) => latestCall(other) > latestCall(round))
    .some((other) => {
      const oneClock = sharesClock(round) && sharesClock(other);
      return other.wave > round.wave ? oneClock || sharesTable(other) : oneClock && sharesTable(other);
    });
}

/** The clock of the matches at the tables or, where all that are left wait for their wave, one that has not started. */
function shownClock(rounds: readonly ShownRound[], wavePassed: boolean): Clock | undefined {
  const left = (round: ShownRound): Pairing[] =>
    round.pairings.filter((pairing) => {
      if ('result' in pairing) return isUnfinished(pairing);
      // A hidden match counts as over once the next wave is called.
      return pairing.b !== null && pairing.wave >= round.wave + Number(wavePassed);
    });
  for (const round of rounds) {
    const open = left(round).filter(({ wave }) => wave <= round.wave);
    if (open.length > 0) return leadingClocks(round, open)[0];
  }
  const waiting = rounds.find((round) => left(round).length > 0);
  return waiting && clockFor(waiting.format);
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
    title: null,
    ...('slot' in pairing && pairing.slot && matchTitle(facts, pairing)),
    state: result?.kind === 'played' ? 'finished' : (result?.kind ?? unfinished),
    absent: result?.kind === 'forfeit' ? result.absent : null,
    points: result?.kind === 'played' ? result.points : (sheet?.points ?? { a: 0, b: 0 }),
    games: result?.games ?? sheet?.games ?? [],
  };
}
