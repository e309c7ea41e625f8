// An undo works row by row, and knows no rules. These are what must still hold once it is done.
import { LIMITS } from '@plunge/contracts';
import { nameKey } from '@plunge/tournament';
import { FACT_TABLES, type Facts } from '../database/facts';
import { Refusal } from '../refusal';
import { checkChange } from '../stages/check-change';

export function cannotUndo(cause: string): Refusal {
  return new Refusal(
    'conflict',
    `That cannot be undone, because ${cause}. Undo what came after it first, or put it right by hand.`,
  );
}

/** A call for help may name a match or a team that is gone, and is none the worse. */
const CHECKED = (Object.keys(FACT_TABLES) as (keyof typeof FACT_TABLES)[]).filter((name) => name !== 'calls');
const REFERENCE = /^(a|b|(?!event|organizer)\w+Ids?)$/;

/** The ids that rows refer to and that no row has. */
function danglingIds(facts: Facts): Set<unknown> {
  const rows = CHECKED.flatMap((name): readonly { id: string }[] => facts[name].all);
  const ids = new Set<unknown>([null, ...rows.map(({ id }) => id)]);
  const references = rows.flatMap((row) =>
    Object.entries<unknown>(row).flatMap(([field, value]) => (REFERENCE.test(field) ? value : [])),
  );
  return new Set(references.filter((id) => !ids.has(id)));
}

export function checkWhole(before: Facts, after: Facts): void {
  const danglingBefore = danglingIds(before);
  if ([...danglingIds(after)].some((id) => !danglingBefore.has(id)))
    throw cannotUndo('later steps rest on it');

  if (after.teams.all.length > LIMITS.teams) throw cannotUndo('an event can have 5,000 teams at most');
  for (const named of [after.teams.all, after.divisions.all]) {
    if (new Set(named.map(({ name }) => nameKey(name))).size < named.length)
      throw cannotUndo('its name has been taken since');
  }
  for (const stage of after.stages.all) {
    const was = before.stages.get(stage.id);
    if (was && was.version !== stage.version) checkChange(after, was, stage.kind, stage.settings);
  }
  for (const draft of after.rounds.where('publishedAt', null)) {
    if (after.rounds.where('stageId', draft.stageId).at(-1) !== draft)
      throw cannotUndo('a later round has been paired');
    const begun = after.matches
      .where('roundId', draft.id)
      .some(({ id, tableId, result }) => (tableId && result) ?? after.sheets.where('matchId', id)[0]);
    if (begun && before.rounds.get(draft.id)?.publishedAt) throw cannotUndo('tables have begun that round');
  }
  for (const round of after.rounds.all) {
    const matches = after.matches.where('roundId', round.id);
    const teams = matches.flatMap(({ a, b }) => (b === null ? [a] : [a, b]));
    const divisionId = after.stages.get(round.stageId)?.divisionId;
    if (round.publishedAt !== null && teams.some((id) => after.teams.get(id)?.divisionId !== divisionId)) {
      throw cannotUndo('the team has played in its division since');
    }
  }
}
