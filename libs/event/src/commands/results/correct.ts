import type { BracketChoice } from '@plunge/contracts';
import type { Facts } from '../../model/facts';
import type { Command, Transaction } from '../../model/transaction';
import { reopenedMatches, type BracketQuestion } from '../../queries/play/reopened';
import { rerouteDrafts } from '../play/reroute';
import { settleBrackets } from '../play/settle-clash';
import { seatReopened } from './seat-reopened';

/** A change that the desk makes to a score. It can be previewed for its effects, or saved. */
export type Correction = Command<void>;

export interface Corrected {
  before: Facts;
  after: Facts;
  /** What it asks about each bracket with later matches published, by the stage's id. */
  questions: ReadonlyMap<string, BracketQuestion>;
  choice: BracketChoice | undefined;
}

/** Makes a correction, with all that follows from it. */
export async function correct(
  transaction: Transaction,
  correction: Correction,
  choice: BracketChoice | undefined,
): Promise<Corrected> {
  const before = await transaction.facts();
  await correction(transaction);
  const reopened = reopenedMatches(before, await transaction.facts());
  // This comes first, since the matches that it sets aside give up their tables.
  const questions = await settleBrackets(transaction, before, reopened, choice);
  for (const { id } of reopened) await seatReopened(transaction, id, !before.matches.get(id));
  await rerouteDrafts(transaction);
  return { before, after: await transaction.facts(), questions, choice };
}
