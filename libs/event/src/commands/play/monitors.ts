import { LIMITS, type MonitorChange, type NewMonitors } from '@plunge/contracts';
import { nameKey } from '@plunge/tournament';
import { found, Refusal } from '../../model/refusal';
import { Transaction } from '../../model/transaction';
import { seatMonitor } from './seat-monitor';

function checkNamesDiffer(monitors: readonly { name: string }[]): void {
  const keys = new Set<string>();
  for (const { name } of monitors) {
    if (keys.has(nameKey(name)))
      throw new Refusal(
        'conflict',
        `Two monitors would be named "${name}". Add an initial to tell them apart.`,
      );
    keys.add(nameKey(name));
  }
}

export async function addMonitors(transaction: Transaction, { monitors }: NewMonitors): Promise<void> {
  const facts = await transaction.facts();
  if (facts.monitors.all.length + monitors.length > LIMITS.teams)
    throw new Refusal('too-large', 'An event can have 5,000 monitors at most.');
  checkNamesDiffer([...facts.monitors.all, ...monitors]);
  const last = facts.monitors.all.at(-1)?.position ?? 0;
  const rows = monitors.map((monitor, index) => ({
    ...monitor,
    id: transaction.newId(),
    position: last + index + 1,
  }));
  transaction.note(rows.length === 1 ? 'Added a monitor.' : `Added ${rows.length} monitors.`);
  await transaction.insert('monitors', rows);
  const empty = facts.tables.where('monitorId', null).filter(({ inUse }) => inUse);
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
  transaction.note("Changed a monitor's details.");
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
    throw new Refusal(
      'conflict',
      `${monitor.name} has had a match, and stays on the list for its ratings. Give their table to someone else instead.`,
    );
  }
  transaction.note('Removed a monitor.');
  await transaction.remove('monitors', [monitor]);
}
