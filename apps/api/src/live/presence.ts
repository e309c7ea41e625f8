import { Injectable } from '@nestjs/common';
import type { Connections } from '@plunge/contracts';
import { Database } from '../database/database';
import { Table } from '../events/table.entity';
import type { Topic } from './topics';

/** A page pings every 10 seconds. A phone that has gone to sleep or out of range keeps its socket, and only falls silent. */
const SILENCE_MS = 25_000;

/** Which tables have a phone. "Now" changes too often to be a fact of the event, so it is kept in memory. */
@Injectable()
export class Presence {
  private readonly phones = new Map<object, { heardAt: number; tables: Map<string, string> }>();

  constructor(private readonly database: Database) {}

  async arrive(viewer: object, { path, eventId, table }: Topic): Promise<void> {
    if (!table) return;
    const tables = this.phones.get(viewer)?.tables ?? new Map<string, string>();
    this.phones.set(viewer, { heardAt: Date.now(), tables: tables.set(path, table.id) });
    if (table.connectedAt) return;
    await this.database.write(eventId, (transaction) =>
      transaction.update(Table, table.id, { connectedAt: Date.now() }),
    );
  }

  hear(viewer: object): void {
    const phone = this.phones.get(viewer);
    if (phone) phone.heardAt = Date.now();
  }

  leave(viewer: object, path: string): void {
    const tables = this.phones.get(viewer)?.tables;
    if (tables?.delete(path) && tables.size === 0) this.phones.delete(viewer);
  }

  async connections(eventId: string): Promise<Connections> {
    const { tables } = await this.database.facts(eventId);
    const heard = [...this.phones.values()].filter(({ heardAt }) => Date.now() - heardAt < SILENCE_MS);
    const here = new Set(heard.flatMap((phone) => [...phone.tables.values()]));
    const ever = tables.all.filter(({ connectedAt }) => connectedAt).map(({ id }) => id);
    return { ever, now: ever.filter((id) => here.has(id)) };
  }
}
