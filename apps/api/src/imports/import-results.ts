import type { MatchResult } from '@plunge/contracts';
import { nameKey, type Meeting } from '@plunge/tournament';
import { clockFor } from '../clock/clock-for';
import { newId, type NewRow } from '../database/event-row';
import type { Transaction } from '../database/transaction';
import { Stage } from '../events/stage.entity';
import { addTables } from '../events/add-tables';
import { checkHeapRoom } from '../hosting/heap-room';
import { found, Refusal } from '../refusal';
import { Revision } from '../results/revision.entity';
import { Match } from '../rounds/match.entity';
import { newMatch } from '../rounds/new-match';
import { Round } from '../rounds/round.entity';
import type { Team } from '../teams/team.entity';

/** To be saved, and then loaded for the desk. */
const HEAP_BYTES_A_MATCH = 6000;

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

/** Gives a new event's Swiss stages their first rounds, as published and finished. The meetings name their teams. */
export async function importResults(
  transaction: Transaction,
  meetings: readonly Meeting[],
  plannedRounds?: number,
): Promise<void> {
  checkHeapRoom(meetings.length * HEAP_BYTES_A_MATCH, 'An event with this many results');
  const facts = await transaction.facts();
  const teams = new Map(facts.teams.all.map((team) => [nameKey(team.name), team]));
  const spelled = new Map(facts.teams.all.map((team) => [team.name, team]));
  const teamNamed = (name: string): Team => found(spelled.get(name) ?? teams.get(nameKey(name)), 'team');
  const now = Date.now();
  const rounds: NewRow<Round>[] = [];
  const matches: NewRow<Match>[] = [];
  const tables = await tablesFor(transaction, meetings);
  const seated = new Map<number, number>();
  const nextTable = (round: number): string => {
    const index = seated.get(round) ?? 0;
    seated.set(round, index + 1);
    return found(tables[index], 'table');
  };

  for (const stage of facts.stages.all) {
    const { format } = found(facts.divisions.get(stage.divisionId), 'division');
    const own = meetings.filter(({ a }) => teamNamed(a).divisionId === stage.divisionId);
    const played = own.reduce((last, { round }) => Math.max(last, round), 0);
    if (plannedRounds !== undefined) {
      if (plannedRounds < played)
        throw new Refusal(
          'bad-input',
          `The results reach round ${played}, so there must be at least ${played} rounds.`,
        );
      await transaction.update(Stage, stage.id, { settings: { ...stage.settings, plannedRounds } });
    }
    for (let number = 1; number <= played; number++) {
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
      for (const meeting of own.filter(({ round, kind }) => round === number && kind !== 'excused')) {
        const b = 'b' in meeting ? teamNamed(meeting.b).id : null;
        const tableId = b === null ? null : nextTable(number);
        const result = resultOf(meeting);
        const match = newMatch({ roundId, tableId, a: teamNamed(meeting.a).id, b, toss: 'a' });
        matches.push({ ...match, result, revision: result ? 1 : 0 });
      }
    }
  }

  await transaction.insert(Round, rounds);
  await transaction.insert(Match, matches);
  // These matches have no sheets to be reconciled with, so their first revisions are written all at once.
  const revision = {
    number: 1,
    sheetId: null,
    organizerId: null,
    reason: 'Imported from a results file.',
    at: now,
  };
  await transaction.insert(
    Revision,
    matches.flatMap(({ id, result }) => (result ? [{ ...revision, id: newId(), matchId: id, result }] : [])),
  );
}
