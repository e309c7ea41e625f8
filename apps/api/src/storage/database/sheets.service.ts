import { Injectable } from '@nestjs/common';
import type { Receipt } from '@plunge/contracts';
import { takeSheets, type Delivery, type Outcomes, type Table } from '@plunge/event';
import type { Sheet } from '@plunge/scoresheet';
import { Batcher } from './batcher';
import { Database } from './database';

/** Takes sheets from phones. This is the busiest write, so all of an event's that are waiting go in as one. */
@Injectable()
export class SheetsService {
  private readonly deliveries = new Batcher<Delivery, Outcomes>((eventId, close) =>
    this.database.write(eventId, (transaction) => takeSheets(transaction, close())),
  );

  constructor(private readonly database: Database) {}

  /** Stores what is new in the sheet, and answers once that is on disk. */
  async take(table: Table, sheet: Sheet): Promise<Receipt> {
    const delivery = { tableId: table.id, sheet };
    const outcome = (await this.deliveries.join(table.eventId, delivery)).get(delivery);
    if (outcome?.status === 'fulfilled') return outcome.value;
    throw outcome?.reason;
  }
}
