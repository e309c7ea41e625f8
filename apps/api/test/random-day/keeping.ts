// What is done with the event as a whole: erasing its names, going back to a backup, copying it, and making its next meeting.
import { BackupStore } from '../../src/storage/backups/backup-store';
import type { RandomDay } from './day';
import { sendSheet } from './phones';
import { ensure, same } from './step';

export function erase(day: RandomDay) {
  return day.send({ kind: 'erase' }, 'POST', 'erasure');
}

/** Takes a backup, whole or of this event alone, or, if there is one, goes back to it. The phones then send their sheets again. */
export async function backUpOrRestore(day: RandomDay) {
  const { organizer } = day.server;
  if (!day.backup) {
    const store = day.server.server.app.get(BackupStore);
    const { name } = await (day.steps.length % 2
      ? store.withLock(() => store.take('asked', day.event.id))
      : organizer.ok('POST', 'backups'));
    day.backup = { name, steps: day.steps.length };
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

/** Makes the next meeting too early, has the phones send their sheets under the codes that moved, and deletes it. */
export async function meetTooEarly(day: RandomDay) {
  const { organizer } = day.server;
  const codes = () => day.facts.tables.all.map(({ code }) => code);
  const { tables } = day.facts;
  const before = codes();
  const { answer } = await day.send({ kind: 'meeting' }, 'POST', 'next-meeting', { unfinished: true });
  for (const phone of day.phones)
    if (tables.get(phone.tableId)) await sendSheet(day, phone, tables.get(phone.tableId).code);
  const { strays } = await organizer.snapshot('desk/{eventId}/floor', { eventId: answer.id });
  ensure(strays.length === 0, 'A late sheet landed in the next meeting.');
  await organizer.ok('PUT', `events/${answer.id}/archived`, { archived: true });
  await day.take({ kind: 'meeting' }, 'delete the next meeting', undefined, () =>
    organizer.send('DELETE', `events/${answer.id}`),
  );
  ensure(same(codes(), before), 'The table codes did not come back.');
}
