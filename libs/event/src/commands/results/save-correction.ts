// Every correction is previewed and saved through here.
import type { Consent, Effects, NewResult } from '@plunge/contracts';
import { messageOf, msg } from '@plunge/i18n';
import { checkAsPreviewed, Refusal } from '../../model/refusal';
import { Transaction } from '../../model/transaction';
import { checkInvariants } from '../../queries/invariants/check-invariants';
import { correct, type Corrected, type Correction } from './correct';
import { enterResult } from './corrections';
import { effectsOf } from './effects';

function checkCanStand({ questions, choice }: Corrected): void {
  const question = [...questions.values()].find(({ stand }) => stand === null);
  if (question && choice !== 'replay')
    throw new Refusal('conflict', msg('event-refusals.cannotStand', { what: messageOf(question, 'what') }));
}

export async function saveCorrection(
  transaction: Transaction,
  correction: Correction,
  { bracket, previewKey }: Consent,
): Promise<void> {
  const corrected = await correct(transaction, correction, bracket);
  checkAsPreviewed(previewKey, () => effectsOf(corrected).key);
  checkCanStand(corrected);
}

/** Runs the same write that saving would, so the preview cannot differ from the outcome. The caller rolls it back. */
export async function previewCorrection(
  transaction: Transaction,
  correction: Correction,
  { bracket }: Consent,
): Promise<Effects> {
  const corrected = await correct(transaction, correction, bracket);
  const effects = effectsOf(corrected);
  // Until the organizer has chosen, the write is incomplete.
  if (effects.needsChoice) return effects;
  checkCanStand(corrected);
  checkInvariants(corrected.before, corrected.after);
  return effects;
}

/** The effects are shown before the organizer has typed the reason that saving will need. */
export function previewResult(
  transaction: Transaction,
  matchId: string,
  result: NewResult,
): Promise<Effects> {
  // Not translated: a preview is rolled back, so nobody reads its reason.
  return previewCorrection(transaction, enterResult(matchId, { reason: 'Preview', ...result }), result);
}
