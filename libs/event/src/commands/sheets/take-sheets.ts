import type { Receipt } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { afterErasure, compareEntries, filledFrom, withoutCompliments, type Sheet } from '@plunge/scoresheet';
import { digest } from '../../model/digest';
import { Refusal } from '../../model/refusal';
import type { Transaction } from '../../model/transaction';
import { isSheetOf, wasPlayedAt } from '../../queries/results/strays';
import { SheetBatch } from './sheet-batch';
import { addedSheet, extendedSheet } from './sheet-changes';

export interface SentSheet {
  tableId: string;
  sheet: Sheet;
}

export type SheetAnswers = Map<SentSheet, PromiseSettledResult<Receipt>>;

/** A sent sheet without what must not be stored. */
interface CleanSheet extends SentSheet {
  secretHash: string | null;
}

/**
 * Stores each sheet's new entries and judges its match again, as if the sheets had come one at a time. A sheet that is
 * refused changes nothing and stops no other. The answers must not be sent until the transaction is committed.
 */
export async function takeSheets(
  transaction: Transaction,
  waiting: readonly SentSheet[],
): Promise<SheetAnswers> {
  const batch = new SheetBatch(transaction);
  await batch.load(waiting.map(({ sheet }) => sheet));
  const { erasedAt = null } = await transaction.reader.event();
  const answers: SheetAnswers = new Map();
  for (const sent of waiting) {
    try {
      answers.set(sent, { status: 'fulfilled', value: await take(batch, cleaned(batch, sent, erasedAt)) });
    } catch (reason) {
      answers.set(sent, { status: 'rejected', reason });
    }
  }
  await batch.save();
  return answers;
}

/** Replaces the secret with its hash. After an erasure, compliments are kept only in rounds published since. */
function cleaned(
  batch: SheetBatch,
  { tableId, sheet: sent }: SentSheet,
  erasedAt: number | null,
): CleanSheet {
  const { secret, ...sheet } = sent;
  const isErased = erasedAt !== null && (batch.match(sheet.matchId)?.round.publishedAt ?? 0) <= erasedAt;
  return {
    tableId,
    sheet: isErased ? withoutCompliments(sheet) : afterErasure(sheet, erasedAt),
    secretHash: secret === undefined ? null : digest(secret),
  };
}

/** Applying the change is always the last step, so nothing can fail after it. */
async function take(batch: SheetBatch, sent: CleanSheet): Promise<Receipt> {
  const { tableId, sheet, secretHash } = sent;
  const stored = batch.sheet(sheet.id);
  if (!stored) {
    const matchId = knownMatchId(batch, tableId, sheet);
    batch.apply(await addedSheet(batch, sheet, { tableId, matchId, secretHash }));
    return { length: sheet.entries.length };
  }
  if (stored.row.tableId !== tableId) throw wrongTable();
  // Every phone at the table can learn a sheet's id, so only the secret shows that this is the same phone's.
  // Not translated: it goes into a digest.
  if (stored.row.secretHash !== secretHash) return takeAsRival(batch, sent, `secret ${secretHash}`);

  const known = stored.sheet.entries;
  const compared = compareEntries(known, sheet.entries);
  if (compared.kind === 'forked') return takeAsRival(batch, sent, `${sheet.entries[compared.at]?.id}`);
  // A rating that was stored blank may now have come in full.
  const filled = filledFrom(known, sheet.entries);
  if (compared.tail.length > 0 || filled !== known) {
    const grown = { entries: [...filled, ...compared.tail], ...(sheet.scan && { scan: sheet.scan }) };
    batch.apply(await extendedSheet(batch, stored, grown));
  }
  return { length: known.length + compared.tail.length };
}

/** A copy that cannot be added to the stored sheet is stored beside it. Sent again, it gets the same new id. */
async function takeAsRival(batch: SheetBatch, sent: CleanSheet, difference: string): Promise<Receipt> {
  const sheet = { ...sent.sheet, id: digest(`${sent.sheet.id} ${difference}`) };
  await batch.load([sheet]);
  return { storedAs: sheet.id, ...(await take(batch, { ...sent, sheet })) };
}

/** Null unless the sheet names a published match and that match's own teams. */
function knownMatchId(batch: SheetBatch, tableId: string, sheet: Sheet): string | null {
  const loaded = batch.match(sheet.matchId);
  if (!loaded) return null;
  if (!wasPlayedAt(loaded.match, tableId)) throw wrongTable();
  return isSheetOf(sheet, loaded.match, loaded.round) ? sheet.matchId : null;
}

function wrongTable(): Refusal {
  return new Refusal('forbidden', msg('table-refusals.wrongTable'));
}
