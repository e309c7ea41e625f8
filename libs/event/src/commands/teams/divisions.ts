import { LIMITS, type Created, type DivisionChange, type NewDivision } from '@plunge/contracts';
import { messageOf, msg } from '@plunge/i18n';
import { DEFAULT_FORMAT } from '@plunge/rules';
import { DEFAULT_DIVISION, DEFAULT_SCORING, namedDivision, nameKey } from '@plunge/tournament';
import { dequal } from 'dequal';
import type { Facts } from '../../model/facts';
import { found, Refusal } from '../../model/refusal';
import type { Transaction } from '../../model/transaction';
import { divisionNamed } from '../../queries/teams/division-named';
import { placeAwards } from '../awards/default-awards';
import { removeDrafts } from '../play/remove-drafts';

const FIRST_STAGE = { kind: 'swiss', settings: { keepSchoolsApart: 'always' } } as const;

/** Makes whichever of the named divisions are missing, on default settings, and gives a look-up of their ids. */
export async function ensureDivisions(
  transaction: Transaction,
  names: readonly string[],
): Promise<(name: string) => string> {
  const facts = await transaction.facts();
  const made = new Map<string, string>();
  const idOf = (name: string): string => divisionNamed(facts, name)?.id ?? made.get(nameKey(name)) ?? '';
  let position = facts.divisions.all.at(-1)?.position ?? 0;
  for (const name of names) {
    if (idOf(name)) continue;
    if (facts.divisions.all.length + made.size >= LIMITS.divisions) {
      throw new Refusal('too-large', msg('event-refusals.tooManyDivisions', { most: LIMITS.divisions }));
    }
    const id = transaction.newId();
    made.set(nameKey(name), id);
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
  return idOf;
}

/** An event made with no teams has one division as a placeholder. While that is untouched, the first teams give it its name. */
export async function nameFirstDivision(transaction: Transaction, names: readonly string[]): Promise<void> {
  const facts = await transaction.facts();
  const { teams, divisions, stages } = facts;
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
  if (untouched && !names.some((each) => divisionNamed(facts, each)))
    await transaction.update('divisions', division.id, namedDivision(name));
}

function checkNameIsFree(facts: Facts, name: string, ownId?: string): void {
  const namesake = divisionNamed(facts, name);
  if (!namesake || namesake.id === ownId) return;
  const taken = msg('event-refusals.divisionNameTaken', { name: messageOf(namesake, 'name') });
  throw new Refusal('conflict', taken, ['name']);
}

/** For coaches to choose from before any team is in it. As with teams, the first name goes to the placeholder. */
export async function addDivision(transaction: Transaction, { name }: NewDivision): Promise<Created> {
  if (nameKey(name) === '') throw new Refusal('bad-input', msg('entry-refusals.blankName'), ['name']);
  const facts = await transaction.facts();
  checkNameIsFree(facts, name);
  transaction.note(msg('history.addedDivision', { division: name }));
  if (facts.entries.all.length === 0) await nameFirstDivision(transaction, [name]);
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
  const facts = await transaction.facts();
  const division = found(facts.divisions.get(divisionId), 'division');
  const { name = division.name } = change;
  const isRenamed = name !== division.name;
  if (isRenamed) checkNameIsFree(facts, name, divisionId);
  transaction.note(msg('history.changedDivision', { division: messageOf(division, 'name') }));
  await transaction.update('divisions', divisionId, { ...change, ...(isRenamed && namedDivision(name)) });
}
