// Finding room for one match, without disturbing the rest.
import type { Placing } from '@plunge/contracts';
import { assignTables } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import { found } from '../../model/refusal';
import type { Match, Round } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';
import { tablesKeptFor } from '../../queries/planning/clock-tables';
import { needsOf } from '../../queries/play/live-matches';
import { joining, matchHasBegun, occupants, roundOf } from '../../queries/play/occupancy';
import { fixedTableOf, roomFor } from '../../queries/play/room';
import { isCalled } from '../../queries/play/waves';
import { addTables } from './add-tables';
import { placingOf, type Seat } from './seat-drafts';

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

export async function moveTo(
  transaction: Transaction,
  facts: Facts,
  match: Match,
  { tableId, wave }: Pick<Seat, 'tableId' | 'wave'>,
): Promise<Placing> {
  const monitorId = facts.tables.get(tableId)?.monitorId ?? null;
  const round = roundOf(facts, match);
  const timing = wave === match.wave ? {} : joining(facts, round, wave, transaction.now);
  await transaction.update('matches', match.id, { tableId, wave, monitorId, ...timing });
  if (round.publishedAt !== null) {
    // Both ends are kept, and outside the history, so that undoing the move refuses neither table's sheet.
    const ends = [match, { tableId, monitorId }].flatMap((end) =>
      end.tableId === null ? [] : [{ tableId: end.tableId, monitorId: end.monitorId }],
    );
    const earlier = match.formerSeats.filter((seat) => !ends.some((end) => end.tableId === seat.tableId));
    await transaction.unjournaled.update('matches', match.id, { formerSeats: [...earlier, ...ends] });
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
    if (match.b === null || match.result || matchHasBegun(facts, match, transaction.now)) continue;
    const earliest = isCalled(match, round) || round.publishedAt === null ? round.wave : round.wave + 1;
    const seat = await placeLateMatch(transaction, round, { a: match.a, b: match.b }, earliest);
    await moveTo(transaction, facts, match, seat);
  }
}
