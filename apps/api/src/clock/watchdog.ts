import { stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Logger } from '@nestjs/common';
import { missTime } from '@plunge/tournament';
import type { Database } from '../database/database';
import { Round } from '../rounds/round.entity';
import { changeEveryClock } from './every-clock';

const BEAT_MS = 2_000;
/** A shorter gap is a busy computer or a quick restart, and not worth a question. */
const SHORTEST_GAP_MS = 20_000;

/**
 * Notices that the server was off or asleep, and marks the clocks that ran meanwhile. Its pulse is the date of an
 * empty file, which outlasts a restart and costs the database nothing.
 */
export class Watchdog {
  private readonly file: string;
  private lastBeat = Infinity;
  private timer?: NodeJS.Timeout;
  private beating: Promise<void> = Promise.resolve();

  constructor(
    private readonly database: Database,
    dataFolder: string,
  ) {
    this.file = join(dataFolder, 'last-awake');
  }

  async start(): Promise<void> {
    this.lastBeat = await stat(this.file).then(
      ({ mtimeMs }) => Math.round(mtimeMs),
      () => Infinity,
    );
    await this.beat();
    this.timer = setInterval(() => void this.beat(), BEAT_MS).unref();
  }

  stop(): Promise<void> {
    clearInterval(this.timer);
    return this.beating;
  }

  private beat(): Promise<void> {
    const [from, to] = [this.lastBeat, Date.now()];
    this.lastBeat = to;
    return (this.beating = this.beating.then(async () => {
      if (to - from >= SHORTEST_GAP_MS)
        await this.markGap(from, to).catch((error: Error) =>
          new Logger('Clock').warn(`Missed time was not noted: ${error.message}`),
        );
      // With no pulse on disk, a restart only goes without its offer.
      await utimes(this.file, new Date(to), new Date(to))
        .catch(() => writeFile(this.file, ''))
        .catch(() => undefined);
    }));
  }

  private async markGap(from: number, to: number): Promise<void> {
    const rounds = await this.database.read((manager) =>
      manager.find(Round, { select: { id: true, eventId: true, clock: true, earlierClocks: true } }),
    );
    const struck = rounds.filter((round) =>
      [round, ...round.earlierClocks].some(({ clock }) => missTime(clock, from, to) !== clock),
    );
    for (const eventId of new Set(struck.map((round) => round.eventId)))
      await this.database.write(eventId, (transaction) =>
        changeEveryClock(transaction, (clock) => missTime(clock, from, to)),
      );
  }
}
