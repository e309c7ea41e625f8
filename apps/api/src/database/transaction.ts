import { In, type EntityManager } from 'typeorm';
import { Event } from '../events/event.entity';
import type { EventRow, NewRow, RowClass } from './event-row';
import { loadFacts, type Facts } from './facts';

/** Keeps a statement under the databases' limits on parameters. */
const ROWS_PER_STATEMENT = 500;

function* batches<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += ROWS_PER_STATEMENT)
    yield items.slice(start, start + ROWS_PER_STATEMENT);
}

/** One write to one event. Its rows change only through here, which stamps them so that every reader sees the change. */
export class Transaction {
  constructor(
    readonly manager: EntityManager,
    readonly eventId: string,
    readonly version: number,
    private readonly committed: Facts | undefined,
  ) {}

  /** The event, with what this write has changed so far. */
  facts(): Promise<Facts> {
    return loadFacts(this.manager, this.eventId, this.committed);
  }

  async insert<Row extends EventRow>(table: RowClass<Row>, rows: readonly NewRow<Row>[]): Promise<void> {
    const { eventId, version } = this;
    for (const batch of batches(rows)) {
      await this.manager.insert<EventRow>(
        table,
        batch.map((row) => ({ ...row, eventId, version })),
      );
    }
  }

  async update<Row extends EventRow>(
    table: RowClass<Row>,
    id: string,
    change: Partial<NewRow<Row>>,
  ): Promise<void> {
    await this.manager.update<EventRow>(
      table,
      { id, eventId: this.eventId },
      { ...change, version: this.version },
    );
  }

  async remove(table: RowClass<EventRow>, rows: readonly { id: string }[]): Promise<void> {
    for (const batch of batches(rows)) {
      await this.manager.delete(table, { id: In(batch.map(({ id }) => id)), eventId: this.eventId });
    }
    if (rows.length > 0) await this.updateEvent({ lastRemoval: this.version });
  }

  async updateEvent(change: Partial<Omit<Event, 'id' | 'version'>>): Promise<void> {
    await this.manager.update(Event, { id: this.eventId }, { ...change, version: this.version });
  }
}
