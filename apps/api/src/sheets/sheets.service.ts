import { Injectable } from '@nestjs/common';
import type { Receipt } from '@plunge/contracts';
import type { Sheet } from '@plunge/scoresheet';
import { Database } from '../database/database';
import { Gathering } from '../database/gathering';
import { LatestFew } from '../database/latest-few';
import type { Table } from '../events/table.entity';
import { InTray } from './in-tray';
import { takeSheets, type Delivery, type Outcomes } from './take-sheets';

const MOST_TRAYS = 20;

/** Takes sheets from phones. This is the busiest write, so all of an event's that are waiting go in as one. */
@Injectable()
export class SheetsService {
  /** Of the events that had a sheet most lately, each as its last commit left it. */
  private readonly trays = new LatestFew<InTray>(MOST_TRAYS);
  private readonly deliveries = new Gathering<Delivery, Outcomes>(async (eventId, close) => {
    const earlier = this.trays.get(eventId);
    this.trays.delete(eventId);
    const { tray, outcomes } = await this.database.write(eventId, async (transaction) => {
      const tray = earlier?.passedTo(transaction) ?? new InTray(transaction);
      const outcomes = await takeSheets(tray, close());
      await tray.recordMends(() => this.database.begin(transaction.manager, eventId));
      return { tray, outcomes };
    });
    this.trays.set(eventId, tray);
    return outcomes;
  });

  constructor(private readonly database: Database) {}

  /** Stores what is new in the sheet, and answers once that is on disk. */
  async take(table: Table, sheet: Sheet): Promise<Receipt> {
    const delivery = { tableId: table.id, sheet };
    const outcome = (await this.deliveries.join(table.eventId, delivery)).get(delivery);
    if (outcome?.status === 'fulfilled') return outcome.value;
    throw outcome?.reason;
  }
}
