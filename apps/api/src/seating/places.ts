// Finding room for one match, without disturbing the rest.
import type { Placing } from '@plunge/contracts';
import { assignTables, baseClock, clockPhase } from '@plunge/tournament';
import { clockFor } from '../clock/clock-for';
import type { Facts } from '../database/facts';
import type { Transaction } from '../database/transaction';
import { addTables } from '../events/add-tables';
import { tablesKeptFor } from '../planning/clock-tables';
import { found } from '../refusal';
import { Match } from '../rounds/match.entity';
import type { Round } from '../rounds/round.entity';
import { isUnfinished } from '../rounds/stage-record';
import { needsOf } from './live-matches';
import { fixedTableOf, roomFor } from './room';
import { placingOf, type Seat } from './seat-drafts';
import { isCalled, nextCallTime } from './waves';

export function roundOf(facts: Facts, { roundId }: Pick<Match, 'roundId'>): Round {
  return found(facts.rounds.get(roundId), 'round');
}

/** The clock counts too, since a match on paper or on a phone that is offline sends nothing. */
export function hasBegun(facts: Facts, match: Match): boolean {
  const round = roundOf(facts, match);
  const started = isCalled(match, round) && clockPhase(baseClock(match, round), Date.now()) !== 'ready';
  return started || match.progress !== null;
}

/** Equal for matches that are played at the same time, and so cannot share a table. */
function turnOf(round: Round, wave: number): string {
  if (round.publishedAt === null) return `draft ${wave}`;
  return isCalled({ wave }, round) ? 'now' : `wave ${wave}`;
}

/** The unfinished matches that have a table during a round's wave. */
export function occupants(facts: Facts, tableId: string, round: Round, wave: number): Match[] {
  return facts.matches
    .where('tableId', tableId)
    .filter(
      (match) => isUnfinished(match) && turnOf(roundOf(facts, match), match.wave) === turnOf(round, wave),
    );
}

/** A seat for one more match of a round: a free table, or else a new one or, where tables are limited, a later wave. */
export async function placeLateMatch(
  transaction: Transaction,
  round: Round,
  match: { a: string; b: string },
  earliestWave = round.wave,
): Promise<Seat> {
  const facts = await transaction.facts();
  const inUse = tablesKeptFor(facts, round.stageId) ?? facts.tables.where('inUse', true);
  for (let wave = earliestWave; ; wave++) {
    const free = inUse.filter(({ id }) => occupants(facts, id, round, wave).length === 0);
    const hasHadMatch = ({ id }: { id: string }): boolean =>
      facts.matches
        .where('tableId', id)
        .some((each) => each.wave === wave && roundOf(facts, each).number === round.number);
    const empty = free.filter((table) => !hasHadMatch(table));
    // A second match at one table is easily mixed up with the first, but fixed tables and monitors' schools matter more.
    const anyWillDo =
      facts.monitors.all.length === 0 && ![match.a, match.b].some((id) => fixedTableOf(facts, id));
    const tables = anyWillDo && empty.length > 0 ? empty : free;
    const [tableId] = assignTables({
      matches: [match],
      ...roomFor(facts, [match], tables),
      seed: round.basis,
    });
    if (tableId) return { tableId, wave, monitorId: facts.tables.get(tableId)?.monitorId ?? null };
    if (!facts.event.tablesLimited || inUse.length === 0) {
      const [table] = await addTables(transaction, 1);
      return { tableId: found(table, 'table').id, wave, monitorId: null };
    }
  }
}

/**
 * What a match needs in order to join a wave that has been called. It gets a clock of its own if the wave's time is
 * up or, where it is owed a whole match, if that clock has started at all.
 */
export function joining(
  facts: Facts,
  round: Round,
  wave: number,
  wholeMatch = false,
): Pick<Match, 'calledAt' | 'ownClock'> {
  if (!isCalled({ wave }, round)) return { calledAt: null, ownClock: null };
  const phase = clockPhase(baseClock({ wave, extraSeconds: 0 }, round), Date.now());
  const apart = wholeMatch ? phase !== 'ready' : phase === 'over';
  return { calledAt: nextCallTime(facts), ownClock: apart ? clockFor(round.format) : null };
}

export async function moveTo(
  transaction: Transaction,
  facts: Facts,
  match: Match,
  { tableId, wave }: Pick<Seat, 'tableId' | 'wave'>,
): Promise<Placing> {
  const monitorId = facts.tables.get(tableId)?.monitorId ?? null;
  const round = roundOf(facts, match);
  const timing = wave === match.wave ? {} : joining(facts, round, wave);
  await transaction.update(Match, match.id, { tableId, wave, monitorId, ...timing });
  if (round.publishedAt !== null) {
    // Both ends are kept, and outside the history, so that undoing the move refuses neither table's sheet.
    const ends = [match, { tableId, monitorId }].flatMap((end) =>
      end.tableId === null ? [] : [{ tableId: end.tableId, monitorId: end.monitorId }],
    );
    const earlier = match.formerSeats.filter((seat) => !ends.some((end) => end.tableId === seat.tableId));
    await transaction.unjournaled.update(Match, match.id, { formerSeats: [...earlier, ...ends] });
  }
  return placingOf({ id: match.id, tableId, wave });
}

/** Rounds that were seated apart can want one table or team in the same wave. The second match then goes in a later one. */
export async function putOffClashes(transaction: Transaction, called: readonly Match[]): Promise<void> {
  const taken = new Set<string>();
  for (const match of called) {
    if (match.b !== null && needsOf(match).some((id) => taken.has(id))) {
      const facts = await transaction.facts();
      const teams = { a: match.a, b: match.b };
      const seat = await placeLateMatch(transaction, roundOf(facts, match), teams, match.wave + 1);
      await moveTo(transaction, facts, match, seat);
    } else {
      for (const id of needsOf(match)) taken.add(id);
    }
  }
}

/** Finds other tables for the matches that were going to be played at tables now out of use. Those that have begun stay. */
export async function leaveTablesOutOfUse(transaction: Transaction): Promise<void> {
  const facts = await transaction.facts();
  for (const match of facts.tables
    .where('inUse', false)
    .flatMap(({ id }) => facts.matches.where('tableId', id))) {
    const round = roundOf(facts, match);
    if (match.b === null || match.result || hasBegun(facts, match)) continue;
    const earliest = isCalled(match, round) || round.publishedAt === null ? round.wave : round.wave + 1;
    const seat = await placeLateMatch(transaction, round, { a: match.a, b: match.b }, earliest);
    await moveTo(transaction, facts, match, seat);
  }
}
