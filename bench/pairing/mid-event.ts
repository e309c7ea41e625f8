import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { SwissInput } from '@plunge/tournament';
import type { Draft } from '../../libs/tournament/src/swiss/draft';
import { RuleBook } from '../../libs/tournament/src/testing/rule-book';
import { afterRounds, newStage } from '../../libs/tournament/src/testing/simulated-stage';

export const ROUNDS = 8;
export const PLAYED = 4;

export function midEvent(teams: number): SwissInput {
  return afterRounds(newStage(teams, ROUNDS, 'bench'), PLAYED);
}

/** The stage as a teams file and a results file, in a folder that goes at exit. */
export function writeFiles({ record }: SwissInput) {
  const folder = mkdtempSync(join(tmpdir(), 'plunge-bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const write = (name: string, lines: string[]) => {
    writeFileSync(join(folder, name), lines.join('\n'));
    return join(folder, name);
  };
  const teams = record.teams.map(({ id, schools }) => `${id},${schools.join(';')}`);
  const results = record.meetings.map((meeting) =>
    meeting.kind === 'played'
      ? `${meeting.round},${meeting.a},${meeting.b},${meeting.points.a},${meeting.points.b},`
      : `${meeting.round},${meeting.a},,,,${meeting.kind}`,
  );
  const files = [
    write('teams.csv', ['Team,School', ...teams]),
    write('results.csv', ['Round,Team A,Team B,Points A,Points B,Note', ...results]),
  ];
  return { folder, files };
}

/** Judges a pairing by the tests' own reading of the rules. One that does not place each team once is no pairing. */
export function judge(input: SwissInput, draft: Draft) {
  const book = new RuleBook(input);
  const placed = [...draft.matches.flatMap(({ a, b }) => [a, b]), ...(draft.bye ? [draft.bye] : [])];
  if (String(placed.sort()) !== String(book.teams.toSorted()))
    throw new Error(`A pairing of ${book.teams.length} teams does not place each of them once.`);
  const [rematches, , extraByes, schoolPairs, byePoints, squaredGaps] = book.costOfDraft(draft);
  return { broken: rematches + extraByes + schoolPairs, byePoints, squaredGaps };
}
