import type { MatchResult } from '@plunge/contracts';
import {
  addTables,
  clockFor,
  found,
  newMatch,
  type Adjustment,
  type Match,
  type NewRow,
  type Round,
  type Team,
  type Transaction,
} from '@plunge/event';
import { type Message, messageOf, msg } from '@plunge/i18n';
import { worded } from '@plunge/i18n/catalogs';
import type { ListedDivision, ResultsFile } from '@plunge/spreadsheets';
import { namedDivision, nameKey, type Meeting } from '@plunge/tournament';
import { checkHeapRoom } from '../heap-room';
import { newId } from '../new-id';
import { importedStages, type ImportedStage } from './import-stages';

/** To be saved, and then loaded for the desk. */
const HEAP_BYTES_A_MATCH = 6000;
const REASON = msg('server.imported');

function resultOf(meeting: Meeting): MatchResult | null {
  if (meeting.kind === 'played') return { kind: 'played', points: meeting.points, source: 'desk' };
  if (meeting.kind === 'neither-came') return { kind: 'forfeit', absent: 'both', source: 'desk' };
  return meeting.kind === 'forfeit' ? { kind: 'forfeit', absent: 'b', source: 'desk' } : null;
}

/** Teams that have withdrawn since were given no table of their own, so the fullest round may need more. */
async function tablesFor(transaction: Transaction, meetings: readonly Meeting[]): Promise<string[]> {
  const counts = new Map<number, number>();
  for (const { round } of meetings.filter((meeting) => 'b' in meeting))
    counts.set(round, (counts.get(round) ?? 0) + 1);
  const { all } = (await transaction.facts()).tables;
  const added = await addTables(transaction, Math.max(0, ...counts.values()) - all.length);
  return [...all, ...added].map(({ id }) => id);
}

/** What the organizer should know about the event that these divisions would make. */
export function importWarnings(divisions: readonly ListedDivision[]): Message[] {
  return divisions
    .filter(({ stages }) => stages.some(({ takesTheRest }) => takesTheRest))
    .map(({ name }) => msg('reading.results.restOnly', { name: messageOf(namedDivision(name), 'name') }));
}

/** Gives a new event the stages of a results file, with their rounds published and finished. */
export async function importResults(
  transaction: Transaction,
  { meetings, divisions }: Pick<ResultsFile, 'meetings' | 'divisions'>,
  plannedRounds?: number,
): Promise<void> {
  const adjusted = divisions
    .flatMap(({ stages }) => stages)
    .reduce((sum, { adjustments }) => sum + adjustments.length, 0);
  checkHeapRoom((meetings.length + adjusted) * HEAP_BYTES_A_MATCH, 'results');
  const facts = await transaction.facts();
  const teams = new Map(facts.teams.all.map((team) => [nameKey(team.name), team]));
  const spelled = new Map(facts.teams.all.map((team) => [team.name, team]));
  const teamNamed = (name: string): Team => found(spelled.get(name) ?? teams.get(nameKey(name)), 'team');
  const now = Date.now();
  const rounds: NewRow<Round>[] = [];
  const matches: NewRow<Match>[] = [];
  const adjustments: NewRow<Adjustment>[] = [];
  const tables = await tablesFor(transaction, meetings);
  const seated = new Map<number, number>();
  const nextTable = (round: number): string => {
    const index = seated.get(round) ?? 0;
    seated.set(round, index + 1);
    return found(tables[index], 'table');
  };

  const stages: ImportedStage[] = [];
  for (const division of divisions) {
    const { divisionId } = teamNamed(division.teams[0] ?? '');
    const opening = found(facts.stages.where('divisionId', divisionId)[0], 'stage');
    await transaction.update('divisions', divisionId, { scoring: division.scoring });
    for (const stage of importedStages(division, opening, teamNamed, plannedRounds)) {
      const { id, ...columns } = stage.row;
      if (id === opening.id) await transaction.update('stages', id, columns);
      else await transaction.insert('stages', [stage.row]);
      stages.push(stage);
    }
  }

  for (const { row: stage, listed } of stages) {
    const { format } = found(facts.divisions.get(stage.divisionId), 'division');
    const last = listed.firstRound + listed.played - 1;
    for (const { round = last, team, points } of listed.adjustments) {
      // It is dated before the rounds, so that it is hidden from the public only along with its own.
      const made = { round: Math.min(round, last), at: now - 1, ...worded('reason', REASON) };
      adjustments.push({ ...made, id: newId(), stageId: stage.id, teamId: teamNamed(team).id, points });
    }
    for (let number = listed.firstRound; number <= last; number++) {
      const roundId = newId();
      rounds.push({
        id: roundId,
        stageId: stage.id,
        number,
        publishedAt: now,
        basis: '',
        format,
        clock: clockFor(format),
        wave: 1,
        earlierClocks: [],
      });
      // A team that is in no match of a round was excused from it.
      for (const meeting of listed.meetings.filter(
        ({ round, kind }) => round === number && kind !== 'excused',
      )) {
        const b = 'b' in meeting ? teamNamed(meeting.b).id : null;
        const tableId = b === null ? null : nextTable(number);
        const result = resultOf(meeting);
        const match = newMatch(transaction, { roundId, tableId, a: teamNamed(meeting.a).id, b, toss: 'a' });
        matches.push({ ...match, result, revision: result ? 1 : 0 });
      }
    }
  }

  await transaction.insert('rounds', rounds);
  await transaction.insert('matches', matches);
  await transaction.insert('adjustments', adjustments);
  // These matches have no sheets to be reconciled with, so their first revisions are written all at once.
  const revision = {
    number: 1,
    sheetId: null,
    organizerId: null,
    ...worded('reason', REASON),
    at: now,
  };
  await transaction.insert(
    'revisions',
    matches.flatMap(({ id, result }) => (result ? [{ ...revision, id: newId(), matchId: id, result }] : [])),
  );
}
