import type { Side } from '@plunge/rules';
import { assignTables, type Pairing } from '@plunge/tournament';
import { newId, type NewRow } from '../database/event-row';
import type { Facts } from '../database/facts';
import type { Stage } from '../events/stage.entity';
import type { Table } from '../events/table.entity';
import type { Match } from './match.entity';
import { currentRounds, isUnfinished } from './stage-record';

/** The tables that other stages are neither playing at nor have drafted. */
export function freeTables(facts: Facts, stages: readonly Stage[]): Table[] {
  const drafts = facts.rounds.where('publishedAt', null);
  const held = new Set(
    [...currentRounds(facts), ...drafts]
      .filter(({ stageId }) => !stages.some(({ id }) => id === stageId))
      .flatMap(({ id }) => facts.matches.where('roundId', id))
      .filter(isUnfinished)
      .map(({ tableId }) => tableId),
  );
  return facts.tables.all.filter(({ id }) => !held.has(id));
}

export function newMatch(match: {
  roundId: string;
  tableId: string | null;
  a: string;
  b: string | null;
  toss: Side;
  wave?: number;
  monitorId?: string | null;
}): NewRow<Match> {
  return {
    wave: 1,
    monitorId: null,
    formerSeats: [],
    ...match,
    id: newId(),
    countedSheetId: null,
    progress: null,
    ratings: null,
    doubts: [],
    settled: null,
    revision: 0,
    result: null,
  };
}

/** A round's matches, each at one of the given tables. */
export function seat(
  facts: Facts,
  round: { id: string; seed: string },
  { matches, bye }: Pairing,
  tables: readonly { id: string }[],
): NewRow<Match>[] {
  const teams = matches
    .flatMap(({ a, b }) => [a, b])
    .map((id) => ({
      id,
      schools: facts.teams.get(id)?.schools ?? [],
      visited: [...facts.matches.where('a', id), ...facts.matches.where('b', id)].flatMap(
        ({ tableId }) => tableId ?? [],
      ),
    }));
  const tableIds = assignTables({ matches, tables, teams, seed: round.seed });
  return [
    ...matches.map((match, index) =>
      newMatch({ ...match, roundId: round.id, tableId: tableIds[index] ?? null }),
    ),
    ...(bye === null ? [] : [newMatch({ roundId: round.id, tableId: null, a: bye, b: null, toss: 'a' })]),
  ];
}
