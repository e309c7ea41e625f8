import { createHash } from 'node:crypto';
import type { Receipt } from '@plunge/contracts';
import { receive, type Sheet } from '@plunge/scoresheet';
import { Refusal } from '../refusal';
import type { InTray } from './in-tray';

export interface Delivery {
  tableId: string;
  sheet: Sheet;
}
export type Outcomes = Map<Delivery, PromiseSettledResult<Receipt>>;

function anotherTables(): Refusal {
  return new Refusal(
    'forbidden',
    "This sheet belongs to another table. Scan that table's QR code to send it.",
  );
}

/** Stores each sheet's new entries, and judges its match again. One that is refused changes nothing, and stops no other. */
export async function takeSheets(tray: InTray, deliveries: readonly Delivery[]): Promise<Outcomes> {
  await tray.fetch(deliveries.map(({ sheet }) => sheet));
  const outcomes: Outcomes = new Map();
  for (const delivery of deliveries) {
    try {
      outcomes.set(delivery, { status: 'fulfilled', value: await take(tray, delivery) });
    } catch (reason) {
      outcomes.set(delivery, { status: 'rejected', reason });
    }
  }
  await tray.save();
  return outcomes;
}

async function take(tray: InTray, { tableId, sheet }: Delivery): Promise<Receipt> {
  const { id, entries } = sheet;
  const held = tray.sheet(id);
  if (!held) {
    tray.add(sheet, tableId, knownMatchId(tray, tableId, sheet));
    return { length: entries.length };
  }
  if (held.row.tableId !== tableId) throw anotherTables();

  const received = receive(held.sheet.entries, entries);
  if (received.kind === 'forked') {
    // Two copies of one sheet went different ways. The second is kept as a rival, under an id that it will always get again.
    const forkId = createHash('sha256').update(`${id} ${entries[received.at]?.id}`).digest('base64url');
    const fork = { ...sheet, id: forkId };
    await tray.fetch([fork]);
    return { storedAs: forkId, ...(await take(tray, { tableId, sheet: fork })) };
  }
  if (received.tail.length > 0) tray.extend(held, received.tail);
  return { length: held.row.length };
}

/** Null unless the sheet names a published match and that match's own teams. */
function knownMatchId(tray: InTray, tableId: string, { matchId, teams }: Sheet): string | null {
  const file = tray.match(matchId);
  if (!file) return null;
  const { match, round } = file;
  if (![match, ...match.formerSeats].some((seat) => seat.tableId === tableId)) throw anotherTables();
  return round.publishedAt !== null && match.a === teams.a.id && match.b === teams.b.id ? matchId : null;
}
