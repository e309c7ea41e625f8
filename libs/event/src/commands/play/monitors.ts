import { LIMITS, type MonitorChange, type NewMonitors } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { nameKey } from '@plunge/tournament';
import { found, Refusal } from '../../model/refusal';
import { Transaction } from '../../model/transaction';
import { seatMonitor } from './seat-monitor';

function checkNamesDiffer(monitors: readonly { name: string }[]): void {
  const keys = new Set<string>();
  for (const { name } of monitors) {
    if (keys.has(nameKey(name)))
      throw new Refusal('conflict', msg('play-refusals.sameMonitorName', { name }));
    keys.add(nameKey(name));
  }
}

export async function addMonitors(
  transaction: Transaction,
  { monitors }: NewMonitors,
  { seat = true } = {},
): Promise<void> {
  const facts = await transaction.facts();
  if (facts.monitors.all.length + monitors.length > LIMITS.teams)
    throw new Refusal('too-large', msg('play-refusals.tooManyMonitors', { most: LIMITS.teams }));
  checkNamesDiffer([...facts.monitors.all, ...monitors]);
  const last = facts.monitors.all.at(-1)?.position ?? 0;
  const rows = monitors.map((monitor, index) => ({
    ...monitor,
    id: transaction.newId(),
    position: last + index + 1,
  }));
  transaction.note(msg('play-history.addedMonitors', { count: rows.length }));
  await transaction.insert('monitors', rows);
  const empty = facts.tables.where('monitorId', null).filter(({ inUse }) => seat && inUse);
  for (const [index, { id }] of rows.entries()) {
    const table = empty[index];
    if (table) await seatMonitor(transaction, facts, table.id, id);
  }
}

export async function editMonitor(
  transaction: Transaction,
  monitorId: string,
  change: MonitorChange,
): Promise<void> {
  const { monitors } = await transaction.facts();
  const monitor = found(monitors.get(monitorId), 'monitor');
  checkNamesDiffer([...monitors.all.filter((other) => other !== monitor), { ...monitor, ...change }]);
  transaction.note(msg('play-history.changedMonitor'));
  await transaction.update('monitors', monitorId, change);
}

export async function removeMonitor(transaction: Transaction, monitorId: string): Promise<void> {
  const facts = await transaction.facts();
  const monitor = found(facts.monitors.get(monitorId), 'monitor');
  for (const { id } of facts.tables.where('monitorId', monitorId))
    await seatMonitor(transaction, facts, id, null);
  const scored = (await transaction.facts()).matches.all.some((match) =>
    [match, ...match.formerSeats].some((seat) => seat.monitorId === monitorId),
  );
  if (scored) {
    throw new Refusal('conflict', msg('play-refusals.monitorHasScored', { name: monitor.name }));
  }
  transaction.note(msg('play-history.removedMonitor'));
  await transaction.remove('monitors', [monitor]);
}
