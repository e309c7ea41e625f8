import type { Actor } from '../model/actor';
import type { Facts } from '../model/facts';
import { Journal } from '../model/journal';
import { Transaction, type Command } from '../model/transaction';
import { checkNothingUnseen } from '../queries/history/unseen-edits';
import { checkInvariants } from '../queries/invariants/check-invariants';
import { recordAction } from './history/record-action';
import { returnStrays } from './results/return-strays';
import { renewLink } from './settings/public-link';
import { noteAnswer, settleSignUp } from './sign-up/settle';

/** Runs an organizer's or a coach's command, checks the rules that every action keeps, and adds it to the history. */
export async function act<Result>(
  transaction: Transaction,
  journal: Journal,
  actor: Actor & { name: string },
  command: Command<Result>,
): Promise<{ result: Result; before: Facts; after: Facts }> {
  const before = await transaction.facts();
  const result = await command(transaction);
  await returnStrays(transaction);
  await renewLink(transaction, before.event);
  // What merely follows from the command overwrites nobody's edit.
  const own = [...journal.changes];
  await settleSignUp(transaction, before);
  const after = await transaction.facts();
  checkInvariants(before, after);
  await checkNothingUnseen(transaction, before, actor, own);
  await recordAction(transaction, actor, journal);
  if (after.schools.get(actor.organizerId)) await noteAnswer(transaction, actor.organizerId);
  return { result, before, after };
}
