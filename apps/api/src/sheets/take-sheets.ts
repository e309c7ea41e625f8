import { createHash } from 'node:crypto';
import type { Receipt } from '@plunge/contracts';
import { afterErasure, filledFrom, receive, withoutCompliments, type Sheet } from '@plunge/scoresheet';
import { Refusal } from '../refusal';
import type { InTray } from './in-tray';
import { isSheetOf, wasPlayedAt } from './strays';

export interface Delivery {
  tableId: string;
  sheet: Sheet;
}
export type Outcomes = Map<Delivery, PromiseSettledResult<Receipt>>;

/** A sheet as it may be stored, and who sent it. */
export interface Admitted extends Delivery {
  secretHash: string | null;
}

function anotherTables(): Refusal {
  return new Refusal(
    'forbidden',
    "This sheet belongs to another table. Scan that table's QR code to send it.",
  );
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/** Stores each sheet's new entries, and judges its match again. One that is refused changes nothing, and stops no other. */
export async function takeSheets(tray: InTray, deliveries: readonly Delivery[]): Promise<Outcomes> {
  await tray.fetch(deliveries.map(({ sheet }) => sheet));
  const erasedAt = await tray.erasedAt();
  const outcomes: Outcomes = new Map();
  for (const delivery of deliveries) {
    try {
      const value = await take(tray, admitted(tray, delivery, erasedAt));
      outcomes.set(delivery, { status: 'fulfilled', value });
    } catch (reason) {
      outcomes.set(delivery, { status: 'rejected', reason });
    }
  }
  await tray.save();
  return outcomes;
}

/** The secret goes no further than here. After an erasure, only a round that was published since has compliments. */
function admitted(tray: InTray, { tableId, sheet: sent }: Delivery, erasedAt: number | null): Admitted {
  const { secret, ...sheet } = sent;
  const isErased = erasedAt !== null && (tray.match(sheet.matchId)?.round.publishedAt ?? 0) <= erasedAt;
  return {
    tableId,
    sheet: isErased ? withoutCompliments(sheet) : afterErasure(sheet, erasedAt),
    secretHash: secret === undefined ? null : digest(secret),
  };
}

async function take(tray: InTray, sent: Admitted): Promise<Receipt> {
  const { tableId, sheet, secretHash } = sent;
  const { id, entries } = sheet;
  const held = tray.sheet(id);
  if (!held) {
    await tray.add(sent, knownMatchId(tray, tableId, sheet));
    return { length: entries.length };
  }
  if (held.row.tableId !== tableId) throw anotherTables();
  // The table's snapshot gives out the id, so this may be another phone's copy.
  if (held.row.secretHash !== secretHash) return takeAsRival(tray, sent, `secret ${secretHash}`);

  const received = receive(held.sheet.entries, entries);
  if (received.kind === 'forked') return takeAsRival(tray, sent, `${entries[received.at]?.id}`);
  const kept = filledFrom(held.sheet.entries, entries);
  if (received.tail.length > 0 || kept !== held.sheet.entries) await tray.extend(held, kept, received.tail);
  return { length: held.row.length };
}

/** A copy that cannot be added to the stored one is kept beside it, under an id that it will always get again. */
async function takeAsRival(tray: InTray, sent: Admitted, difference: string): Promise<Receipt> {
  const sheet = { ...sent.sheet, id: digest(`${sent.sheet.id} ${difference}`) };
  await tray.fetch([sheet]);
  return { storedAs: sheet.id, ...(await take(tray, { ...sent, sheet })) };
}

/** Null unless the sheet names a published match and that match's own teams. */
function knownMatchId(tray: InTray, tableId: string, sheet: Sheet): string | null {
  const file = tray.match(sheet.matchId);
  if (!file) return null;
  if (!wasPlayedAt(file.match, tableId)) throw anotherTables();
  return isSheetOf(sheet, file.match, file.round) ? sheet.matchId : null;
}
