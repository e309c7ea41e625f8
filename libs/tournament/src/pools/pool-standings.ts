import { msg, type Message } from '@plunge/i18n';
import { standings, tableOf } from '../standings/standings';
import { type Standing, tally } from '../standings/tally';
import type { StageRecord } from '../vocabulary';

/** A stage's standings: one table, or one for each pool. */
export function poolStandings(record: StageRecord, pools?: readonly (readonly string[])[]): Standing[][] {
  if (!pools || pools.length === 1) return [standings(record)];
  const rows = tally(record);
  return pools.map((pool) => {
    const members = new Set(pool);
    return tableOf(
      rows.filter(({ team }) => members.has(team)),
      record,
    );
  });
}

/** Pool A to Pool Z, and numbers from there. */
export function poolName(index: number): Message {
  return msg('names.pool', { label: poolLabel(index) });
}

export function poolLabel(index: number): string {
  return index < 26 ? String.fromCharCode(65 + index) : String(index + 1);
}
