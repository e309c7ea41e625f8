import { LIMITS } from '@plunge/contracts';
import { namedDivision } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import type { Transaction } from '../../model/transaction';
import { divisionNamed } from '../../queries/teams/division-named';

/** Of the named divisions that this event lacks, adds those that `model` has, with their games, stages and awards. */
export async function copyDivisions(
  transaction: Transaction,
  model: Facts,
  names: readonly string[],
): Promise<void> {
  for (const name of new Set(names)) {
    const facts = await transaction.facts();
    const original = divisionNamed(model, name);
    // Entering the teams refuses a division too many.
    if (!original || divisionNamed(facts, name) || facts.divisions.all.length >= LIMITS.divisions) continue;
    const divisionId = transaction.newId();
    const { format, scoring, ownClock, cap } = original;
    const position = (facts.divisions.all.at(-1)?.position ?? 0) + 1;
    await transaction.insert('divisions', [
      { id: divisionId, position, ...namedDivision(original.name), format, scoring, ownClock, cap },
    ]);
    await transaction.insert(
      'stages',
      model.stages.where('divisionId', original.id).map(({ position, kind, settings }) => ({
        ...{ id: transaction.newId(), divisionId, position, kind },
        settings: { ...settings, ended: undefined, seeding: undefined },
      })),
    );
    await transaction.insert(
      'awards',
      model.awards.where('divisionId', original.id).map(({ position, kind, title, titleMessage, place }) => ({
        ...{ id: transaction.newId(), divisionId, position, kind, title, titleMessage, place },
        teamIds: [],
        revealed: false,
      })),
    );
  }
}
