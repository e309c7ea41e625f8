import { Injectable } from '@nestjs/common';
import type { Connections } from '@plunge/contracts';
import type { Table } from '@plunge/event';
import { MoreThan, Not } from 'typeorm';
import { newId } from '../new-id';
import { Database } from '../storage/database/database';
import { HeartbeatEntity } from '../storage/entities/heartbeat';
import { BEAT_MS } from './heartbeats';
import type { Viewer } from './viewer';

/** A page pings every 10 seconds. A phone that has gone to sleep or out of range keeps its socket, and only falls silent. */
const SILENCE_MS = 25_000;
/** A page that has no socket asks for its table every 2 seconds. */
const POLL_SILENCE_MS = 10_000;

/** Which tables have a phone connected. That changes too often to store with the event, so each server lists its own in its heartbeat. */
@Injectable()
export class Presence {
  readonly serverId = newId();
  private readonly lastPingAt = new Map<Viewer, number>();
  private readonly lastPollAt = new Map<string, number>();

  constructor(private readonly database: Database) {}

  async add(viewer: Viewer, table: Table): Promise<void> {
    if (viewer.subscriptions.size === 0) return;
    if (!this.lastPingAt.has(viewer)) viewer.socket.once('close', () => this.lastPingAt.delete(viewer));
    this.lastPingAt.set(viewer, Date.now());
    await this.noteFirstPhone(table);
  }

  async notePoll(table: Table): Promise<void> {
    this.lastPollAt.set(table.id, Date.now());
    await this.noteFirstPhone(table);
  }

  notePing(viewer: Viewer): void {
    if (this.lastPingAt.has(viewer)) this.lastPingAt.set(viewer, Date.now());
  }

  tablesHere(): string[] {
    for (const [id, at] of this.lastPollAt)
      if (Date.now() - at >= POLL_SILENCE_MS) this.lastPollAt.delete(id);
    const onSockets = [...this.lastPingAt]
      .filter(([, at]) => Date.now() - at < SILENCE_MS)
      .flatMap(([{ subscriptions }]) => [...subscriptions.values()].flatMap(({ tableId }) => tableId ?? []));
    return [...onSockets, ...this.lastPollAt.keys()];
  }

  async connections(eventId: string): Promise<Connections> {
    const { tables } = await this.database.facts(eventId);
    const others = await this.database.read((manager) =>
      manager.findBy(HeartbeatEntity, { id: Not(this.serverId), at: MoreThan(Date.now() - 3 * BEAT_MS) }),
    );
    const here = new Set([...this.tablesHere(), ...others.flatMap(({ tableIds }) => tableIds)]);
    const ever = tables.all.filter(({ connectedAt }) => connectedAt).map(({ id }) => id);
    return { ever, now: ever.filter((id) => here.has(id)) };
  }

  private async noteFirstPhone({ id, eventId, connectedAt }: Table): Promise<void> {
    if (connectedAt) return;
    // A full disk must not keep a phone from seeing its match.
    await this.database
      .write(eventId, (transaction) => transaction.update('tables', id, { connectedAt: Date.now() }))
      .catch(() => undefined);
  }
}
