import { Injectable } from '@nestjs/common';
import type { Receipt } from '@plunge/contracts';
import { takeSheets, type SentSheet, type SheetAnswers, type Table } from '@plunge/event';
import type { Sheet } from '@plunge/scoresheet';
import { Batcher } from './batcher';
import { Database } from './database';
import { tableOfSheet } from './table-of-sheet';

/** Takes sheets from phones. This is the busiest write, so an event's waiting sheets share one transaction. */
@Injectable()
export class SheetsService {
  private readonly batcher = new Batcher<SentSheet, SheetAnswers>((eventId, close) =>
    this.database.write(eventId, (transaction) => takeSheets(transaction, close())),
  );

  constructor(private readonly database: Database) {}

  /** Stores what is new in the sheet, and answers once that is on disk. */
  async take(sender: Table, sheet: Sheet): Promise<Receipt> {
    const table = sender.earlierIds
      ? await this.database.read((manager) => tableOfSheet(manager, sender, sheet))
      : sender;
    const sent = { tableId: table.id, sheet };
    const answer = (await this.batcher.join(table.eventId, sent)).get(sent);
    if (answer?.status === 'fulfilled') return answer.value;
    throw answer?.reason;
  }
}
