import { stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LessThan, MoreThan } from 'typeorm';
import type { Database } from '../storage/database/database';
import { HeartbeatEntity } from '../storage/entities/heartbeat';
import type { Presence } from './presence';

export const BEAT_MS = 2_000;

/**
 * Records that the console is running now, and returns the previous heartbeat's time, if any. If the computer's clock may
 * have been set back, it also overwrites every later time, so that only one server corrects the round clocks.
 */
export type RecordHeartbeat = (now: number, maybeSetBack: boolean) => Promise<number | undefined>;

/** The date of an empty file, which outlasts a restart and costs the database nothing. */
export function fileHeartbeat(dataFolder: string): RecordHeartbeat {
  const file = join(dataFolder, 'last-awake');
  return async (now) => {
    const last = await stat(file).catch(() => undefined);
    await (last ? utimes(file, new Date(now), new Date(now)) : writeFile(file, ''));
    return last && Math.round(last.mtimeMs);
  };
}

/** The console is awake while any of its servers is. Heartbeats are written one at a time, so only the first server back sees a gap. */
export function sharedHeartbeat(database: Database, presence: Presence): RecordHeartbeat {
  return (now, maybeSetBack) =>
    database.writeOutsideEvents(async (manager) => {
      const last = await manager.maximum(HeartbeatEntity, 'at');
      if (maybeSetBack) await manager.update(HeartbeatEntity, { at: MoreThan(now) }, { at: now });
      await manager.delete(HeartbeatEntity, { at: LessThan(now - 10 * BEAT_MS) });
      await manager.upsert(
        HeartbeatEntity,
        { id: presence.serverId, at: now, tableIds: presence.tablesHere() },
        ['id'],
      );
      return last ?? undefined;
    });
}
