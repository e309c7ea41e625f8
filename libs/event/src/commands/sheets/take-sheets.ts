import type { Receipt } from '@plunge/contracts';
import { afterErasure, filledFrom, receive, withoutCompliments, type Sheet } from '@plunge/scoresheet';
import { digest } from '../../model/digest';
import { Refusal } from '../../model/refusal';
import { Transaction } from '../../model/transaction';
import { isSheetOf, wasPlayedAt } from '../../queries/results/strays';
import { SheetBatch, type Admitted, type Delivery } from './sheet-batch';

export type Outcomes = Map<Delivery, PromiseSettledResult<Receipt>>;

function anotherTables(): Refusal {
  return new Refusal(
    'forbidden',
    "This sheet belongs to another table. Scan that table's QR code to send it.",
  );
}

/** Stores each sheet's new entries, and judges its match again. One that is refused changes nothing, and stops no other. */
export async function takeSheets(
  transaction: Transaction,
  deliveries: readonly Delivery[],
): Promise<Outcomes> {
  const batch = new SheetBatch(transaction);
  await batch.fetch(deliveries.map(({ sheet }) => sheet));
  const { erasedAt = null } = await transaction.reader.event();
  const outcomes: Outcomes = new Map();
  for (const delivery of deliveries) {
    try {
      const value = await take(batch, admitted(batch, delivery, erasedAt));
      outcomes.set(delivery, { status: 'fulfilled', value });
    } catch (reason) {
      outcomes.set(delivery, { status: 'rejected', reason });
    }
  }
  await batch.save();
  return outcomes;
}

/** The secret goes no further than here. After an erasure, only a round that was published since has compliments. */
function admitted(batch: SheetBatch, { tableId, sheet: sent }: Delivery, erasedAt: number | null): Admitted {
  const { secret, ...sheet } = sent;
  const isErased = erasedAt !== null && (batch.match(sheet.matchId)?.round.publishedAt ?? 0) <= erasedAt;
  return {
    tableId,
    sheet: isErased ? withoutCompliments(sheet) : afterErasure(sheet, erasedAt),
    secretHash: secret === undefined ? null : digest(secret),
  };
}

async function take(batch: SheetBatch, sent: Admitted): Promise<Receipt> {
  const { tableId, sheet, secretHash } = sent;
  const { id, entries } = sheet;
  const held = batch.sheet(id);
  if (!held) {
    await batch.add(sent, knownMatchId(batch, tableId, sheet));
    return { length: entries.length };
  }
  if (held.row.tableId !== tableId) throw anotherTables();
  // The table's snapshot gives out the id, so this may be another phone's copy.
  if (held.row.secretHash !== secretHash) return takeAsRival(batch, sent, `secret ${secretHash}`);

  const received = receive(held.sheet.entries, entries);
  if (received.kind === 'forked') return takeAsRival(batch, sent, `${entries[received.at]?.id}`);
  const kept = filledFrom(held.sheet.entries, entries);
  if (received.tail.length > 0 || kept !== held.sheet.entries) await batch.extend(held, kept, received.tail);
  return { length: held.row.length };
}

/** A copy that cannot be added to the stored one is kept beside it, under an id that it will always get again. */
async function takeAsRival(batch: SheetBatch, sent: Admitted, difference: string): Promise<Receipt> {
  const sheet = { ...sent.sheet, id: digest(`${sent.sheet.id} ${difference}`) };
  await batch.fetch([sheet]);
  return { storedAs: sheet.id, ...(await take(batch, { ...sent, sheet })) };
}

/** Null unless the sheet names a published match and that match's own teams. */
function knownMatchId(batch: SheetBatch, tableId: string, sheet: Sheet): string | null {
  const file = batch.match(sheet.matchId);
  if (!file) return null;
  if (!wasPlayedAt(file.match, tableId)) throw anotherTables();
  return isSheetOf(sheet, file.match, file.round) ? sheet.matchId : null;
}
