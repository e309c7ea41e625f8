import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { BackupReason } from '@plunge/contracts';
import { Refusal } from '@plunge/event';
import { msg, type Message } from '@plunge/i18n';
import { isRehearsal } from '@plunge/tournament';
import { log, traceOf } from '../../log';
import { Database } from '../database/database';
import { EventEntity } from '../entities/event-tables';
import { BackupStore } from './backup-store';
import { roomIn } from './scratch-file';

/** Past this, a round saves its event alone. */
const WHOLE_UP_TO_BYTES = 20 * 2 ** 20;
const DAY_MS = 24 * 60 * 60 * 1000;
const CHECK_EVERY_MS = 5 * 60 * 1000;
// Not translated: it is SQL.
const BYTES_IN_USE = `SELECT (page_count - freelist_count) * page_size AS bytes
  FROM pragma_page_count, pragma_freelist_count, pragma_page_size`;

/** The backups that nobody asks for: one after each round, and a whole one each day where those hold a single event. */
@Injectable()
export class AutomaticBackups implements OnModuleInit, OnModuleDestroy {
  private readonly failures = new Map<'round' | 'daily', Message>();
  /** The events whose latest round is in no backup yet. */
  private readonly waiting = new Set<string>();
  /** The events that this server has written to since it started. */
  private readonly written = new Set<string>();
  private rounds: Promise<void> = Promise.resolve();
  private daily?: Promise<void>;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly database: Database,
    private readonly store: BackupStore,
  ) {}

  get failure(): Message | null {
    return this.failures.get('round') ?? this.failures.get('daily') ?? null;
  }

  onModuleInit(): void {
    this.database.changed$.subscribe((eventId) => this.written.add(eventId));
    this.timer = setInterval(() => void this.takeDailyIfDue(), CHECK_EVERY_MS).unref();
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    await Promise.all([this.rounds, this.daily]);
  }

  /** Waits for the backups of the rounds that have been published. */
  settled(): Promise<void> {
    return this.rounds;
  }

  /** PostgreSQL may hold a whole league, which cannot be copied for each round of each event. */
  async savesEventsAlone(): Promise<boolean> {
    return this.database.isShared || (await this.bytesInUse()) > WHOLE_UP_TO_BYTES;
  }

  /** Nothing waits for it, and rounds that are published during one backup share the next. */
  afterPublishing(eventId: string): void {
    if (this.waiting.has(eventId)) return;
    this.waiting.add(eventId);
    this.rounds = this.rounds.then(async () => {
      if (!this.waiting.delete(eventId)) return;
      await this.attempt('round', () => this.store.withLock(() => this.saveRound(eventId)));
    });
  }

  /** Backs up what has been done since the start, in files that are small enough to copy while the console stops. */
  takeLast(): Promise<void> {
    return this.store.withLock(async () => {
      if (!(await this.savesEventsAlone())) return void (await this.store.take('asked'));
      for (const id of [...this.written]) if (!isRehearsal(id)) await this.saveEvent('asked', id);
    });
  }

  takeDailyIfDue(): Promise<void> {
    return (this.daily ??= this.attempt('daily', async () => {
      if (!(await this.isDailyDue())) return;
      await this.store.withLock(async () => {
        // Another server may have just made it.
        if (!(await this.isDailyDue())) return;
        await this.checkRoom();
        await this.store.take('daily');
      });
    }).finally(() => (this.daily = undefined)));
  }

  /** Refuses a whole backup that would fill the database's disk. */
  async checkRoom(): Promise<void> {
    if (!this.database.isShared) (await roomIn(this.store.scratchFolder))(await this.bytesInUse());
  }

  private async saveRound(id: string): Promise<void> {
    if (await this.savesEventsAlone()) return this.saveEvent('round', id);
    this.waiting.clear();
    await this.store.take('round');
  }

  private async saveEvent(reason: BackupReason, id: string): Promise<void> {
    if (await this.database.read((manager) => manager.existsBy(EventEntity, { id })))
      await this.store.take(reason, id);
  }

  /** One that is dated far ahead was made by a clock that was wrong, and does not count. */
  private async isDailyDue(): Promise<boolean> {
    if (!(await this.savesEventsAlone())) return false;
    const backups = await this.store.list();
    return !backups.some(({ reason, at }) => reason === 'daily' && Math.abs(Date.now() - at) < DAY_MS);
  }

  private async bytesInUse(): Promise<number> {
    const [size] = await this.database.read((manager) => manager.query<{ bytes: number }[]>(BYTES_IN_USE));
    return size?.bytes ?? 0;
  }

  private async attempt(kind: 'round' | 'daily', work: () => Promise<void>): Promise<void> {
    try {
      await work();
      this.failures.delete(kind);
    } catch (error) {
      this.failures.set(
        kind,
        error instanceof Refusal
          ? error.said
          : msg('server.backup.failed', { cause: (error as Error).message }),
      );
      log.warn(traceOf(error), 'The automatic backup failed.');
    }
  }
}
