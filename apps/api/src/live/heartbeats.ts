import { stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LessThan, MoreThan } from 'typeorm';
import type { Database } from '../storage/database/database';
import { PulseEntity } from '../storage/entities/pulse';
import type { Presence } from './presence';

export const BEAT_MS = 2_000;

/**
 * Records that the console is awake now, and gives when it last was, if that is known. Where the computer's clock may
 * have been set back, it leaves no later time on record, so that only one server acts on that.
 */
export type Heartbeat = (now: number, maybeSetBack: boolean) => Promise<number | undefined>;

/** The date of an empty file, which outlasts a restart and costs the database nothing. */
export function fileHeartbeat(dataFolder: string): Heartbeat {
  const file = join(dataFolder, 'last-awake');
  return async (now) => {
    const last = await stat(file).catch(() => undefined);
    await (last ? utimes(file, new Date(now), new Date(now)) : writeFile(file, ''));
    return last && Math.round(last.mtimeMs);
  };
}

/** The console is awake while any of its servers is. They beat in turn, so only the first one back sees a gap. */
export function sharedHeartbeat(database: Database, presence: Presence): Heartbeat {
  return (now, maybeSetBack) =>
    database.writeOutsideEvents(async (manager) => {
      const last = await manager.maximum(PulseEntity, 'at');
      if (maybeSetBack) await manager.update(PulseEntity, { at: MoreThan(now) }, { at: now });
      await manager.delete(PulseEntity, { at: LessThan(now - 10 * BEAT_MS) });
      await manager.upsert(PulseEntity, { id: presence.serverId, at: now, tableIds: presence.tablesHere() }, [
        'id',
      ]);
      return last ?? undefined;
    });
}
