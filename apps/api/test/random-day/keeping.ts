// What is done with the event as a whole: erasing its names, going back to a backup, and copying it.
import type { RandomDay } from './day';
import { sendSheet } from './phones';

export function erase(day: RandomDay) {
  return day.send({ kind: 'erase' }, 'POST', 'erasure');
}

/** Takes a backup or, if there is one, goes back to it. The phones then send their sheets again. */
export async function backUpOrRestore(day: RandomDay) {
  const { organizer } = day.server;
  if (!day.backup) {
    day.backup = { name: (await organizer.ok('POST', 'backups')).name, steps: day.steps.length };
    return;
  }
  const { name, steps } = day.backup;
  day.backup = undefined;
  await day.take({ kind: 'restore' }, `restore ${name}`, undefined, () =>
    organizer.send('POST', `backups/${name}/restore`),
  );
  day.lost.push(...day.steps.splice(steps, day.steps.length - steps - 1));
  for (const phone of day.phones) if (day.facts.tables.get(phone.tableId)) await sendSheet(day, phone);
}

export function copy(day: RandomDay) {
  return day.send({ kind: 'copy' }, 'POST', 'copies', { name: 'Copy', keepTeams: day.chance(0.5) });
}
