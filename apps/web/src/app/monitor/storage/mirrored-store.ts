import { signal } from '@angular/core';
import { openDB, type IDBPDatabase } from 'idb';

const STORE = 'records';

/**
 * Records kept in both localStorage and IndexedDB. The first is written within the tap and seen by other tabs at
 * once, but a killed browser can lose its last writes. The second survives that, but iOS may cut it off.
 */
export class MirroredStore<Stored> {
  private readonly prefix: string;
  private database?: Promise<IDBPDatabase>;
  /** The text last read or written under each key, so that only what another tab changed is parsed. */
  private readonly seen = new Map<string, string>();

  /** The latest write reached neither store. */
  readonly failing = signal(false);

  constructor(private readonly name: string) {
    this.prefix = `plunge.${name}.`;
  }

  /** What is new in localStorage since this tab last looked. */
  readChanged(): unknown[] {
    const changed: unknown[] = [];
    for (const [key, text] of attempt(() => Object.entries<string>(localStorage)) ?? []) {
      if (!key.startsWith(this.prefix) || this.seen.get(key) === text) continue;
      this.seen.set(key, text);
      changed.push(attempt((): unknown => JSON.parse(text)));
    }
    return changed;
  }

  async readDurable(): Promise<unknown[]> {
    return (await this.use((database): Promise<unknown[]> => database.getAll(STORE))) ?? [];
  }

  /** `keepsOld` gets the record that IndexedDB holds, perhaps from another tab, and returns true to leave it in place. */
  async write(id: string, record: Stored, keepsOld?: (old: unknown) => boolean): Promise<void> {
    const text = JSON.stringify(record);
    const quick = attempt(() => {
      localStorage.setItem(this.prefix + id, text);
      return this.seen.set(this.prefix + id, text);
    });
    const durable = await this.use(async (database) => {
      const transaction = database.transaction(STORE, 'readwrite', { durability: 'strict' });
      const put = async (): Promise<void> => {
        if (!keepsOld?.(await transaction.store.get(id))) await transaction.store.put(record, id);
      };
      return Promise.all([put(), transaction.done]);
    });
    this.failing.set(!quick && !durable);
  }

  remove(id: string): void {
    attempt(() => localStorage.removeItem(this.prefix + id));
    void this.use((database) => database.delete(STORE, id));
  }

  /** A connection that was cut off in the background fails once, so the work is tried again on a new one. */
  private async use<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result | undefined> {
    for (let tries = 0; tries < 2; tries++) {
      try {
        this.database ??= openDB(`plunge-${this.name}`, 1, {
          upgrade: (fresh) => fresh.createObjectStore(STORE),
        });
        return await work(await this.database);
      } catch {
        this.database = undefined;
      }
    }
    return undefined;
  }
}

/** Where localStorage is blocked, even reading the variable throws. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
