import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Receipt } from '@plunge/contracts';
import { receive, type Sheet } from '@plunge/scoresheet';
import { Database } from '../database/database';
import type { Transaction } from '../database/transaction';
import type { Table } from '../events/table.entity';
import { Refusal } from '../refusal';
import { reconcile } from '../results/reconcile';
import { Match } from '../rounds/match.entity';
import { Round } from '../rounds/round.entity';
import { sheetOf, StoredSheet } from './stored-sheet.entity';

function anotherTables(): Refusal {
  return new Refusal(
    'forbidden',
    "This sheet belongs to another table. Scan that table's QR code to send it.",
  );
}

/** Takes sheets from phones. This is the busiest write, so it loads only the one match. */
@Injectable()
export class SheetsService {
  constructor(private readonly database: Database) {}

  /** Stores what is new in the sheet, and answers once that is on disk. */
  take(table: Table, sheet: Sheet): Promise<Receipt> {
    return this.database.write(table.eventId, async (transaction) => {
      const { changedMatchId, ...receipt } = await store(transaction, table, sheet);
      if (changedMatchId) await rejudge(transaction, changedMatchId);
      return receipt;
    });
  }
}

async function store(
  transaction: Transaction,
  table: Table,
  sheet: Sheet,
): Promise<Receipt & { changedMatchId: string | null }> {
  const { id, entries } = sheet;
  const stored = await transaction.manager.findOneBy(StoredSheet, { id });
  if (!stored) {
    const matchId = await knownMatchId(transaction, table, sheet);
    const row = {
      id,
      tableId: table.id,
      matchId,
      arrival: transaction.version,
      length: entries.length,
      reviewedLength: 0,
    };
    await transaction.insert(StoredSheet, [{ ...row, content: JSON.stringify(sheet) }]);
    return { length: entries.length, changedMatchId: matchId };
  }
  if (stored.tableId !== table.id) throw anotherTables();

  const held = sheetOf(stored);
  const received = receive(held.entries, entries);
  if (received.kind === 'forked') {
    // Two copies of one sheet went different ways. The second is kept as a rival, under an id that it will always get again.
    const forkId = createHash('sha256').update(`${id} ${entries[received.at]?.id}`).digest('base64url');
    return { storedAs: forkId, ...(await store(transaction, table, { ...sheet, id: forkId })) };
  }
  if (received.tail.length === 0) return { length: stored.length, changedMatchId: null };
  const grown = [...held.entries, ...received.tail];
  await transaction.update(StoredSheet, id, {
    length: grown.length,
    content: JSON.stringify({ ...held, entries: grown }),
  });
  return { length: grown.length, changedMatchId: stored.matchId };
}

/** Null unless the sheet names a published match and that match's own teams. */
async function knownMatchId(
  { manager, eventId }: Transaction,
  table: Table,
  { matchId, teams }: Sheet,
): Promise<string | null> {
  const match = await manager.findOneBy(Match, { id: matchId, eventId });
  if (!match) return null;
  if (![match, ...match.formerSeats].some(({ tableId }) => tableId === table.id)) throw anotherTables();
  const { publishedAt } = await manager.findOneByOrFail(Round, { id: match.roundId });
  return publishedAt !== null && match.a === teams.a.id && match.b === teams.b.id ? matchId : null;
}

async function rejudge(transaction: Transaction, matchId: string): Promise<void> {
  const { manager } = transaction;
  const match = await manager.findOneByOrFail(Match, { id: matchId });
  const { format } = await manager.findOneByOrFail(Round, { id: match.roundId });
  const sheets = await manager.find(StoredSheet, { where: { matchId }, order: { arrival: 'ASC' } });
  await reconcile(transaction, { match, format, sheets });
}
