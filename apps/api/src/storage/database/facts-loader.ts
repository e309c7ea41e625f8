import type { Facts } from '@plunge/event';
import type { EntityManager } from 'typeorm';
import { hasLost } from '../sql/lineage';
import type { Reading } from '../sql/store';
import { Batcher } from './batcher';
import { sizeOf } from './event-size';
import type { FactsCache } from './facts-cache';
import {
  bytesOf,
  catchUp,
  changesSince,
  FEW_BYTES,
  loadEvent,
  loadInPages,
  sizeInMemory,
} from './load-facts';

/** More changes than this, as after a restore, are read as a whole event is. A large round is less. */
const MAX_CATCH_UP = 12_000_000;

/** Brings events into the cache, and keeps them up to date. */
export class FactsLoader {
  private readonly loading = new Batcher<void, Facts>(async (eventId, close) => {
    const facts = await this.read((manager) => {
      close();
      return this.ifQuick(manager, eventId);
    });
    return facts ?? this.inTurn(() => this.whole(eventId));
  });
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly read: Reading,
    private readonly cache: FactsCache,
  ) {}

  facts(eventId: string): Promise<Facts> {
    return this.loading.join(eventId);
  }

  private async ifQuick(manager: EntityManager, eventId: string): Promise<Facts | undefined> {
    const event = await loadEvent(manager, eventId);
    const known = this.cache.before(eventId, event);
    if (known?.event.version === event.version) return known;
    const changes = await changesSince(manager, event, known);
    if (bytesOf(sizeOf(changes)) > (known ? MAX_CATCH_UP : FEW_BYTES)) return undefined;
    return this.kept(await catchUp(manager, event, known, changes));
  }

  private kept(facts: Facts): Facts {
    this.cache.keep(facts, sizeInMemory(facts));
    return facts;
  }

  /** Large events are loaded one at a time, however many are asked for. Each can then push out the last. */
  private inTurn(load: () => Promise<Facts>): Promise<Facts> {
    const loaded = this.lastTurn.then(load);
    this.lastTurn = loaded.then(
      () => undefined,
      () => undefined,
    );
    return loaded;
  }

  private async whole(eventId: string): Promise<Facts> {
    this.cache.forget(eventId);
    const { event, tables } = await this.read(async (manager) => {
      const event = await loadEvent(manager, eventId);
      return { event, tables: await changesSince(manager, event) };
    });
    const paged = await loadInPages(this.read, event, tables);
    const facts = await this.read(async (manager) => {
      const now = await loadEvent(manager, eventId);
      if (hasLost(now, event)) return undefined;
      if (now.version === event.version) return paged;
      return catchUp(manager, now, paged, await changesSince(manager, now, paged));
    });
    return facts ? this.kept(facts) : this.whole(eventId);
  }
}
