import { LIMITS } from '@plunge/contracts';
import { DEFAULT_FORMAT } from '@plunge/rules';
import { DEFAULT_SCORING, nameKey } from '@plunge/tournament';
import { Award } from '../awards/award.entity';
import { placeAwards } from '../awards/default-awards';
import { newId } from '../database/event-row';
import type { Transaction } from '../database/transaction';
import { Refusal } from '../refusal';
import { removeDrafts } from '../rounds/remove-drafts';
import { publishedRounds } from '../stages/stage-order';
import { Division } from './division.entity';
import { Stage } from './stage.entity';

/** Makes whichever of the named divisions are missing, on default settings, and gives a look-up of their ids. */
export async function ensureDivisions(
  transaction: Transaction,
  names: readonly string[],
): Promise<(name: string) => string> {
  const { divisions } = await transaction.facts();
  const ids = new Map(divisions.all.map(({ id, name }) => [nameKey(name), id]));
  let position = divisions.all.at(-1)?.position ?? 0;
  for (const name of names) {
    if (ids.has(nameKey(name))) continue;
    if (ids.size >= LIMITS.divisions) {
      throw new Refusal(
        'too-large',
        `An event can have ${LIMITS.divisions} divisions at most. Check what the Division column holds.`,
      );
    }
    const id = newId();
    ids.set(nameKey(name), id);
    await transaction.insert(Division, [
      { id, position: ++position, name, format: DEFAULT_FORMAT, scoring: DEFAULT_SCORING, ownClock: false },
    ]);
    await transaction.insert(Stage, [
      { id: newId(), divisionId: id, position: 1, kind: 'swiss', settings: { keepSchoolsApart: 'always' } },
    ]);
    await transaction.insert(Award, placeAwards(id));
  }
  return (name) => ids.get(nameKey(name)) ?? '';
}

/** A division exists through its teams, so a mistyped one goes away with its last team. An event always keeps one. */
export async function removeEmptyDivisions(transaction: Transaction): Promise<void> {
  const facts = await transaction.facts();
  const empty = facts.divisions.all.filter(
    ({ id }) =>
      facts.teams.where('divisionId', id).length === 0 &&
      facts.stages.where('divisionId', id).every((stage) => publishedRounds(facts, stage).length === 0),
  );
  for (const division of empty.length === facts.divisions.all.length ? empty.slice(1) : empty) {
    const stages = facts.stages.where('divisionId', division.id);
    await removeDrafts(
      transaction,
      facts,
      stages.flatMap(({ id }) => facts.rounds.where('stageId', id)),
    );
    await transaction.remove(Stage, stages);
    await transaction.remove(Award, facts.awards.where('divisionId', division.id));
    await transaction.remove(Division, [division]);
  }
}
