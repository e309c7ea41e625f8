import { missTime } from '@plunge/tournament';
import type { Database } from '../database/database';
import { log, traceOf } from '../log';
import { Round } from '../rounds/round.entity';
import { changeEveryClock } from './every-clock';
import { BEAT_MS, type Heartbeat } from './heartbeats';

/** A shorter gap is a busy computer or a quick restart, and not worth a question. */
const SHORTEST_GAP_MS = 20_000;

/** Notices that the console was off or asleep, and marks the clocks that ran meanwhile. */
export class Watchdog {
  private ownBeat = 0;
  private timer?: NodeJS.Timeout;
  private beating?: Promise<void>;

  constructor(
    private readonly database: Database,
    private readonly heartbeat: Heartbeat,
  ) {}

  async start(): Promise<void> {
    await this.tick();
    this.timer = setInterval(() => void this.tick(), BEAT_MS).unref();
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.beating;
  }

  private tick(): Promise<void> {
    return (this.beating ??= this.beat().finally(() => (this.beating = undefined)));
  }

  private async beat(): Promise<void> {
    const to = Date.now();
    // With no beat on record, a restart only goes without its offer.
    const from = Math.max(this.ownBeat, (await this.heartbeat(to).catch(() => undefined)) ?? 0);
    this.ownBeat = to;
    if (from > 0 && to - from >= SHORTEST_GAP_MS)
      await this.markGap(from, to).catch((error) => log.warn(traceOf(error), 'Missed time was not noted.'));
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
