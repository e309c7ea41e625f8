import { LIMITS, type Created, type DivisionChange, type NewDivision } from '@plunge/contracts';
import { messageOf, msg } from '@plunge/i18n';
import { TRANSLATORS } from '@plunge/i18n/catalogs';
import { DEFAULT_FORMAT } from '@plunge/rules';
import { DEFAULT_DIVISION, DEFAULT_SCORING, namedDivision, nameKey } from '@plunge/tournament';
import { dequal } from 'dequal';
import { found, Refusal } from '../../model/refusal';
import type { Transaction } from '../../model/transaction';
import { placeAwards } from '../awards/default-awards';
import { removeDrafts } from '../play/remove-drafts';

const FIRST_STAGE = { kind: 'swiss', settings: { keepSchoolsApart: 'always' } } as const;

/** Makes whichever of the named divisions are missing, on default settings, and gives a look-up of their ids. */
export async function ensureDivisions(
  transaction: Transaction,
  names: readonly string[],
): Promise<(name: string) => string> {
  const { divisions } = await transaction.facts();
  // People type the default division's name as their screen shows it. A division's own name comes last, and wins.
  const ids = new Map([
    ...Object.values(TRANSLATORS).flatMap((t) =>
      divisions.all.map((division) => [nameKey(t.field(division, 'name')), division.id] as const),
    ),
    ...divisions.all.map(({ id, name }) => [nameKey(name), id] as const),
  ]);
  let position = divisions.all.at(-1)?.position ?? 0;
  for (const name of names) {
    if (ids.has(nameKey(name))) continue;
    if (new Set(ids.values()).size >= LIMITS.divisions) {
      throw new Refusal('too-large', msg('event-refusals.tooManyDivisions', { most: LIMITS.divisions }));
    }
    const id = transaction.newId();
    ids.set(nameKey(name), id);
    await transaction.insert('divisions', [
      {
        id,
        position: ++position,
        ...namedDivision(name),
        format: DEFAULT_FORMAT,
        scoring: DEFAULT_SCORING,
        ownClock: false,
      },
    ]);
    await transaction.insert('stages', [
      { id: transaction.newId(), divisionId: id, position: 1, ...FIRST_STAGE },
    ]);
    await transaction.insert('awards', placeAwards(transaction, id));
  }
  return (name) => ids.get(nameKey(name)) ?? '';
}

/** An event made with no teams has one division as a placeholder. While that is untouched, the first teams give it its name. */
export async function nameFirstDivision(transaction: Transaction, names: readonly string[]): Promise<void> {
  const { teams, divisions, stages } = await transaction.facts();
  const [[division], [name]] = [divisions.all, names];
  if (!division || !name || teams.all.length > 0 || divisions.all.length > 1) return;
  const untouched = dequal(
    [
      division.name,
      division.format,
      division.scoring,
      stages.all.map(({ kind, settings }) => ({ kind, settings })),
    ],
    [DEFAULT_DIVISION, DEFAULT_FORMAT, DEFAULT_SCORING, [FIRST_STAGE]],
  );
  if (untouched && names.every((each) => nameKey(each) !== nameKey(DEFAULT_DIVISION)))
    await transaction.update('divisions', division.id, namedDivision(name));
}

/** For coaches to choose from before any team is in it. As with teams, the first name goes to the placeholder. */
export async function addDivision(transaction: Transaction, { name }: NewDivision): Promise<Created> {
  if (nameKey(name) === '') throw new Refusal('bad-input', msg('entry-refusals.blankName'), ['name']);
  const { divisions, entries } = await transaction.facts();
  const namesake = divisions.all.find((other) => nameKey(other.name) === nameKey(name));
  if (namesake)
    throw new Refusal('conflict', msg('event-refusals.divisionNameTaken', { name: namesake.name }), ['name']);
  transaction.note(msg('history.addedDivision', { division: name }));
  if (entries.all.length === 0) await nameFirstDivision(transaction, [name]);
  return { id: (await ensureDivisions(transaction, [name]))(name) };
}

/** Removes a division that has no teams, with its stages and awards. Nothing else ever removes one. */
export async function removeDivision(transaction: Transaction, divisionId: string): Promise<void> {
  const facts = await transaction.facts();
  const division = found(facts.divisions.get(divisionId), 'division');
  if (facts.teams.where('divisionId', divisionId).length > 0)
    throw new Refusal(
      'conflict',
      msg('event-refusals.divisionHasTeams', { division: messageOf(division, 'name') }),
    );
  if (facts.entries.where('divisionId', divisionId).length > 0)
    throw new Refusal(
      'conflict',
      msg('event-refusals.divisionHasEntries', { division: messageOf(division, 'name') }),
    );
  if (facts.divisions.all.length === 1)
    throw new Refusal(
      'conflict',
      msg('event-refusals.onlyDivision', { division: messageOf(division, 'name') }),
    );
  transaction.note(msg('history.removedDivision', { division: messageOf(division, 'name') }));
  const stages = facts.stages.where('divisionId', divisionId);
  await removeDrafts(
    transaction,
    facts,
    stages.flatMap(({ id }) => facts.rounds.where('stageId', id)),
  );
  for (const { id } of facts.projectors.where('divisionId', divisionId))
    await transaction.update('projectors', id, { divisionId: null });
  await transaction.remove('stages', stages);
  await transaction.remove('awards', facts.awards.where('divisionId', divisionId));
  await transaction.remove('divisions', [division]);
}

export async function changeDivision(
  transaction: Transaction,
  divisionId: string,
  change: DivisionChange,
): Promise<void> {
  const { divisions } = await transaction.facts();
  const division = found(divisions.get(divisionId), 'division');
  const { name = division.name } = change;
  const isRenamed = name !== division.name;
  const namesake = divisions.all.find((other) => other !== division && nameKey(other.name) === nameKey(name));
  if (namesake)
    throw new Refusal('conflict', msg('event-refusals.divisionNameTaken', { name: namesake.name }));
  transaction.note(msg('history.changedDivision', { division: messageOf(division, 'name') }));
  await transaction.update('divisions', divisionId, { ...change, ...(isRenamed && namedDivision(name)) });
}
