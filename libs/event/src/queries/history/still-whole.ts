// An undo restores rows without knowing any rule. These integrity checks run once it is done.
import { LIMITS } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { nameKey } from '@plunge/tournament';
import { FACT_TABLES, type Facts, type FactTable, type RowOf } from '../../model/facts';
import { memoize } from '../../model/memoize';
import { Refusal } from '../../model/refusal';
import { checkInvariants } from '../invariants/check-invariants';
import { checkChange } from '../play/check-change';
import { checkDraft } from '../play/drafts';
import { reopenedMatches } from '../play/reopened';
import { missingSchools, schoolNamed, teamsOf } from '../sign-up/schools';
import { CannotUndo, RESTED_ON } from './cannot-undo';
import { stepThatChanged, type LaterSteps, type Step } from './later-steps';

/** A call for help may name a match or a team that is gone. That does no harm. */
const CHECKED = FACT_TABLES.filter((name) => name !== 'calls');
const REFERENCE = /^(a|b|(?!event|organizer)\w+Ids?)$/;

const referencesOf = memoize((row: object) =>
  Object.entries<unknown>(row as Record<string, unknown>)
    .filter(([field, value]) => value !== null && REFERENCE.test(field))
    .flatMap(([field, value]) => [value].flat().map((to) => ({ field, to: String(to) }))),
);

/** The dangling references: for each missing id, a row that refers to it. */
const danglingIn = memoize((facts: Facts) => {
  const ids = new Set<string>();
  for (const table of CHECKED) for (const { id } of facts[table].all) ids.add(id);
  const dangling = new Map<string, { table: string; id: string; field: string }>();
  for (const table of CHECKED)
    for (const row of facts[table].all)
      for (const { field, to } of referencesOf(row))
        if (!ids.has(to)) dangling.set(to, { table, id: row.id, field });
  return dangling;
});

function checkReferences(before: Facts, after: Facts, later: LaterSteps): void {
  for (const [missing, { table, id, field }] of danglingIn(after)) {
    if (danglingIn(before).has(missing)) continue;
    const step =
      stepThatChanged(later.row(table, id), [field]) ??
      CHECKED.map((name) => stepThatChanged(later.row(name, missing))).find(Boolean);
    const number = before.tables.get(before.sheets.get(id)?.tableId)?.number;
    throw new CannotUndo(
      !step && number ? msg('event-refusals.undo.scoring', { table: number }) : RESTED_ON,
      step,
    );
  }
}

/** No two rows of a table may come to have the same key. A row whose key is null has none. */
function unique<Name extends FactTable>(
  table: Name,
  what: 'name' | 'place',
  fields: (keyof RowOf<Name> & string)[],
): (before: Facts, after: Facts, later: LaterSteps) => void {
  const keyOf = memoize((row: object) => {
    const values = fields.map((field) => (row as Record<string, string | number | null>)[field] ?? null);
    if (values.includes(null)) return null;
    // Sorted, since two teams are the same pair either way round.
    return what === 'name' ? nameKey(values.join()) : values.sort().join();
  });
  return (before, after, later) => {
    if (before[table] === after[table]) return;
    const ids = new Map<string | null, string>();
    for (const row of after[table].all) {
      const key = keyOf(row);
      const pair = [row.id, ids.get(key)].filter((id) => id !== undefined);
      ids.set(key, row.id);
      if (key === null || pair.length < 2) continue;
      if (pair.map((id) => before[table].get(id)).every((was) => was && keyOf(was) === key)) continue;
      const steps = pair.map((id) => stepThatChanged(later.row(table, id), fields));
      throw new CannotUndo(msg(`event-refusals.undo.taken.${what}`), steps.find(Boolean));
    }
  };
}

const UNIQUE = [
  unique('teams', 'name', ['name']),
  unique('divisions', 'name', ['name']),
  unique('schools', 'name', ['name']),
  unique('entries', 'place', ['teamId']),
  unique('projectors', 'name', ['name']),
  unique('tables', 'place', ['number']),
  unique('tables', 'place', ['monitorId']),
  unique('stages', 'place', ['divisionId', 'position']),
  unique('awards', 'place', ['divisionId', 'place']),
  unique('fixedTables', 'place', ['teamId']),
  unique('forbiddenPairs', 'place', ['teamId', 'otherTeamId']),
];

/** A team refers to its school by name, and would be cut off from the school's link and contacts. */
function checkSchools(before: Facts, after: Facts, later: LaterSteps): void {
  if (before.schools === after.schools) return;
  const name = missingSchools(after.teams.all, after.schools.all).find((each) => schoolNamed(before, each));
  if (name === undefined) return;
  const steps = teamsOf(after, { name }).map(({ id }) =>
    stepThatChanged(later.row('teams', id), ['schools']),
  );
  throw new CannotUndo(RESTED_ON, steps.find(Boolean));
}

function checkRounds(before: Facts, after: Facts): void {
  for (const round of after.rounds.all) {
    const [was, stage] = [before.rounds.get(round.id), before.stages.get(round.stageId)];
    if (round.publishedAt === null) {
      if (after.rounds.where('stageId', round.stageId).at(-1) !== round)
        throw new CannotUndo(msg('event-refusals.undo.laterRound'));
    } else if (was?.publishedAt === null && stage && checkDraft(before, stage, was).stale) {
      throw new CannotUndo(msg('event-refusals.undo.teamsChanged'));
    }
  }
}

/** If the undo would reopen a match, the later step that gave its team or its table to another match. */
function stepInTheWay(before: Facts, after: Facts, later: LaterSteps): Step | undefined {
  const moved = after.matches.all.filter(({ id, tableId }) => before.matches.get(id)?.tableId !== tableId);
  const wanted = new Set(
    [...reopenedMatches(before, after), ...moved].flatMap(({ a, b, tableId }) => [a, b, tableId]),
  );
  const holders = after.matches.all.filter(
    ({ a, b, tableId, result }) => !result && [a, b, tableId].some((id) => id !== null && wanted.has(id)),
  );
  return holders
    .flatMap(({ id, roundId }) => [
      stepThatChanged(later.row('rounds', roundId), ['publishedAt', 'wave']),
      stepThatChanged(later.row('matches', id), ['tableId', 'wave', 'result']),
    ])
    .find(Boolean);
}

export function checkWhole(before: Facts, after: Facts, later: LaterSteps): void {
  checkReferences(before, after, later);
  if (after.teams.all.length > LIMITS.teams)
    throw new CannotUndo(msg('event-refusals.tooManyTeams', { most: LIMITS.teams }));
  for (const check of UNIQUE) check(before, after, later);
  checkSchools(before, after, later);
  checkRounds(before, after);
  for (const stage of after.stages.all) {
    const was = before.stages.get(stage.id);
    if (was && was.version !== stage.version) checkChange(after, was, stage.kind, stage.settings);
  }
  try {
    checkInvariants(before, after);
  } catch (error) {
    const step = error instanceof Refusal && stepInTheWay(before, after, later);
    throw step ? new CannotUndo(RESTED_ON, step) : error;
  }
}
