import { msg } from '@plunge/i18n';
import type { Facts } from '../../model/facts';
import { found, Refusal } from '../../model/refusal';
import type { School } from '../../model/sign-up-rows';
import type { Transaction } from '../../model/transaction';

/** Every command of a coach begins here. */
export async function ownSchool(
  transaction: Transaction,
  schoolId: string,
): Promise<{ facts: Facts; school: School }> {
  const facts = await transaction.facts();
  const school = found(facts.schools.get(schoolId), 'school');
  if (facts.event.archived) throw new Refusal('conflict', msg('entry-refusals.archived'));
  return { facts, school };
}
