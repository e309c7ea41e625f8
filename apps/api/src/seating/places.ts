// Finding room for one match, without disturbing the rest.
import type { Placing } from '@plunge/contracts';
import { assignTables, clockPhase } from '@plunge/tournament';
import type { Facts } from '../database/facts';
import type { Transaction } from '../database/transaction';
import { addTables } from '../events/add-tables';
import { found } from '../refusal';
import { Match } from '../rounds/match.entity';
import type { Round } from '../rounds/round.entity';
import { isUnfinished } from '../rounds/stage-record';
import { fixedTableOf, roomFor } from './room';
import { placingOf, type Seat } from './seat-drafts';
import { isCalled, waveClock } from './waves';

export function roundOf(facts: Facts, { roundId }: Pick<Match, 'roundId'>): Round {
  return found(facts.rounds.get(roundId), 'round');
}

/** The clock counts too, since a match on paper or on a phone that is offline sends nothing. */
export function hasBegun(facts: Facts, match: Match): boolean {
  const round = roundOf(facts, match);
  const started = isCalled(match, round) && clockPhase(waveClock(match, round), Date.now()) !== 'ready';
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
  const inUse = facts.tables.where('inUse', true);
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

export async function moveTo(
  transaction: Transaction,
  facts: Facts,
  match: Match,
  { tableId, wave }: Pick<Seat, 'tableId' | 'wave'>,
): Promise<Placing> {
  const monitorId = facts.tables.get(tableId)?.monitorId ?? null;
  await transaction.update(Match, match.id, { tableId, wave, monitorId });
  if (roundOf(facts, match).publishedAt !== null) {
    // Both ends are kept, and outside the history, so that undoing the move refuses neither table's sheet.
    const ends = [match, { tableId, monitorId }].flatMap((end) =>
      end.tableId === null ? [] : [{ tableId: end.tableId, monitorId: end.monitorId }],
    );
    const earlier = match.formerSeats.filter((seat) => !ends.some((end) => end.tableId === seat.tableId));
    await transaction.unjournaled.update(Match, match.id, { formerSeats: [...earlier, ...ends] });
  }
  return placingOf({ id: match.id, tableId, wave });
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
