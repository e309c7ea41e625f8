import type { Placing } from '@plunge/contracts';
import { seatInWaves } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import type { Match, NewRow, Round, Table } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';
import { tablesKeptFor } from '../../queries/planning/clock-tables';
import { roomFor } from '../../queries/play/room';
import { currentRounds, isUnfinished } from '../../queries/play/stage-record';
import { addTables } from './add-tables';

export type Seat = Pick<Match, 'tableId' | 'wave' | 'monitorId'>;

interface Unseated {
  stageId: string;
  seed: string;
  matches: readonly NewRow<Match>[];
}

export function placingOf({ id, tableId, wave }: Pick<Match, 'id' | 'tableId' | 'wave'>): Placing {
  return { matchId: id, tableId, wave };
}

/** The matches of new drafts, each with a table and a wave, ready to be inserted. */
export async function seatMatches(
  transaction: Transaction,
  rounds: readonly Unseated[],
): Promise<NewRow<Match>[]> {
  const facts = await transaction.facts();
  const others = draftsOf(facts).filter(({ stageId }) => !rounds.some((round) => round.stageId === stageId));
  // Where tables are short, drafts that were made one after another must share out the waves between them.
  const crowded = facts.event.tablesLimited && tablesLeft(facts, rounds).free.length < matchCount(rounds);
  const seats = await seatsFor(transaction, facts, crowded ? [...others, ...rounds] : rounds);
  await reseat(transaction, others, seats);
  return rounds.flatMap(({ matches }) => matches.map((match) => ({ ...match, ...seats.get(match.id) })));
}

/** Seats every draft afresh, leaving who plays whom. Gives the matches that moved. */
export async function seatDraftsAgain(transaction: Transaction): Promise<Placing[]> {
  const facts = await transaction.facts();
  const drafts = draftsOf(facts);
  return reseat(transaction, drafts, await seatsFor(transaction, facts, drafts));
}

function draftsOf(facts: Facts): Unseated[] {
  const place = ({ stageId }: Round): number =>
    facts.divisions.get(facts.stages.get(stageId)?.divisionId)?.position ?? 0;
  const order = ({ a }: Match): number => facts.teams.get(a)?.position ?? 0;
  return facts.rounds
    .where('publishedAt', null)
    .toSorted((one, other) => place(one) - place(other))
    .map(({ id, stageId, number }) => ({
      stageId,
      seed: `${facts.event.seed}/${number}`,
      matches: facts.matches.where('roundId', id).toSorted((one, other) => order(one) - order(other)),
    }));
}

async function reseat(
  transaction: Transaction,
  drafts: readonly Unseated[],
  seats: ReadonlyMap<string, Seat>,
): Promise<Placing[]> {
  const moved: Placing[] = [];
  for (const { id, tableId, wave } of drafts.flatMap(({ matches }) => matches)) {
    const seat = seats.get(id);
    if (!seat || (seat.tableId === tableId && seat.wave === wave)) continue;
    await transaction.update('matches', id, seat);
    moved.push(placingOf({ id, ...seat }));
  }
  return moved;
}

function matchCount(rounds: readonly Unseated[]): number {
  return rounds.flatMap(({ matches }) => matches).filter(isUnfinished).length;
}

/** The tables that these rounds may use, by whether another stage is playing at them or has drafted them. */
function tablesLeft(
  facts: Facts,
  rounds: readonly Unseated[],
): { free: Table[]; held: Table[]; holders: number } {
  const kept = rounds.map(({ stageId }) => tablesKeptFor(facts, stageId));
  const inUse = [...new Set(kept.flatMap((tables) => tables ?? facts.tables.where('inUse', true)))];
  const ids = new Set<string | null>(inUse.map(({ id }) => id));
  const holders = [...currentRounds(facts), ...facts.rounds.where('publishedAt', null)]
    .filter(({ stageId }) => !rounds.some((round) => round.stageId === stageId))
    .flatMap(({ id }) => facts.matches.where('roundId', id))
    .filter((match) => isUnfinished(match) && ids.has(match.tableId));
  const held = new Set(holders.map(({ tableId }) => tableId));
  return {
    free: inUse.filter(({ id }) => !held.has(id)),
    held: inUse.filter(({ id }) => held.has(id)),
    holders: holders.length,
  };
}

/** Clocks that have tables of their own are seated apart. */
async function seatsFor(
  transaction: Transaction,
  facts: Facts,
  rounds: readonly Unseated[],
): Promise<Map<string, Seat>> {
  const keptFor = ({ stageId }: Unseated): Table[] | undefined => tablesKeptFor(facts, stageId);
  const seats: [string, Seat][] = [];
  for (const tables of new Set(rounds.map(keptFor)))
    seats.push(
      ...(await seatTogether(
        transaction,
        facts,
        rounds.filter((round) => keptFor(round) === tables),
      )),
    );
  return new Map(seats);
}

async function seatTogether(
  transaction: Transaction,
  known: Facts,
  rounds: readonly Unseated[],
): Promise<Map<string, Seat>> {
  const needed = matchCount(rounds);
  if (needed === 0) return new Map();
  const left = tablesLeft(known, rounds);
  const missing = known.event.tablesLimited
    ? 1 - left.free.length - left.held.length
    : needed - left.free.length;
  const facts = (await addTables(transaction, missing)).length > 0 ? await transaction.facts() : known;

  // A division that is paired while another fills the room gets its share of the tables, and the draft says which are busy.
  const { free, held, holders } = tablesLeft(facts, rounds);
  const share = Math.max(1, Math.floor(((free.length + held.length) * needed) / (needed + holders)));
  const tables = [...free, ...held].slice(0, Math.max(free.length, Math.min(needed, share)));

  const groups = rounds.map(({ matches }) =>
    matches.flatMap(({ id, a, b, result }) => (b === null || result ? [] : [{ id, a, b }])),
  );
  const seats = seatInWaves({
    groups,
    ...roomFor(facts, groups.flat(), tables),
    seed: rounds.map(({ seed }) => seed).join(),
  });
  return new Map(
    seats.map(({ match, table, wave }) => [
      match.id,
      { tableId: table, wave, monitorId: facts.tables.get(table)?.monitorId ?? null },
    ]),
  );
}
