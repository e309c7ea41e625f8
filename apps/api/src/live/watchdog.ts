import { Injectable } from '@nestjs/common';
import type { ClockAction } from '@plunge/contracts';
import { changeEveryClock, workClock, type Actor } from '@plunge/event';
import { missTime, shiftClock, type Clock } from '@plunge/tournament';
import { IsNull, Not } from 'typeorm';
import { log, traceOf } from '../log';
import { Database } from '../storage/database/database';
import { MatchEntity, RoundEntity } from '../storage/entities/event-tables';
import { BEAT_MS, type RecordHeartbeat } from './heartbeats';
import { Sockets } from './sockets';

/** A shorter gap is a busy computer or a quick restart, and not worth a question. */
const MIN_GAP_MS = 20_000;
/** Some disks keep a file's date to two seconds only. */
const MIN_SET_BACK_MS = 3_000;

/**
 * Notices that the console was off or asleep, and marks the clocks that ran meanwhile. When the computer's clock is set
 * back, it moves the round clocks with it, so that they keep the time that they had left.
 */
@Injectable()
export class Watchdog {
  private heartbeat?: RecordHeartbeat;
  private ownBeat = 0;
  private timer?: NodeJS.Timeout;
  private beating?: Promise<void>;

  constructor(
    private readonly database: Database,
    private readonly sockets: Sockets,
  ) {}

  async start(heartbeat: RecordHeartbeat): Promise<void> {
    this.heartbeat = heartbeat;
    await this.tick();
    this.timer = setInterval(() => void this.tick(), BEAT_MS).unref();
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.beating;
  }

  /** Deals at once with a computer's clock that was set back since the last beat. */
  async catchUp(): Promise<void> {
    await this.beating;
    if (this.ownBeat - Date.now() >= MIN_SET_BACK_MS) await this.tick();
  }

  /** Catches up first, or a clock that was changed after the computer's was set back would be moved with the rest. */
  async workClock(by: Actor, action: ClockAction): Promise<void> {
    await this.catchUp();
    await this.database.act(by, workClock, action);
  }

  private tick(): Promise<void> {
    return (this.beating ??= this.beat()
      .catch((error) => log.warn(traceOf(error), 'A jump in time was not noted on the clocks.'))
      .finally(() => (this.beating = undefined)));
  }

  private async beat(): Promise<void> {
    const [own, to] = [this.ownBeat, Date.now()];
    this.ownBeat = to;
    // Another server whose clock is ahead also leaves a later time on record, and that is no reason to act.
    const maybeSetBack = own === 0 || own - to >= MIN_SET_BACK_MS;
    // If no heartbeat can be read, the only loss is that the desk does not offer to give the missed time back.
    const recorded = (await this.heartbeat?.(to, maybeSetBack).catch(() => undefined)) ?? own;
    const from = Math.max(own, recorded);
    if (maybeSetBack && own > 0) this.sockets.dropAll();
    if (maybeSetBack && recorded - to >= MIN_SET_BACK_MS)
      await this.changeInEveryEvent((clock) => shiftClock(clock, to - recorded));
    else if (from > 0 && to - from >= MIN_GAP_MS)
      await this.changeInEveryEvent((clock) => missTime(clock, from, to));
  }

  private async changeInEveryEvent(change: (clock: Clock) => Clock): Promise<void> {
    const [rounds, matches] = await this.database.read(
      async (manager) =>
        [
          await manager.find(RoundEntity, {
            select: { id: true, eventId: true, clock: true, earlierClocks: true },
          }),
          await manager.find(MatchEntity, {
            select: { id: true, eventId: true, ownClock: true },
            where: { ownClock: Not(IsNull()) },
          }),
        ] as const,
    );
    const changes = (clock: Clock | null | undefined): boolean => !!clock && change(clock) !== clock;
    const struck = [
      ...rounds.filter((round) => [round, ...round.earlierClocks].some(({ clock }) => changes(clock))),
      ...matches.filter(({ ownClock }) => changes(ownClock)),
    ];
    for (const eventId of new Set(struck.map((row) => row.eventId)))
      await this.database.write(eventId, changeEveryClock, change);
  }
}
