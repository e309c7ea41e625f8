import { BACKUP_REASONS, type BackupReason } from '@plunge/contracts';
import { backupNamed, nameOf, outdatedBy, type Named } from './backup-names';

const HOUR = 60 * 60 * 1000;
const named = (hour: number, reason: BackupReason, eventId?: string) =>
  backupNamed(nameOf(hour * HOUR, reason, eventId)) as Named;

/** What is left, newest first, after these were made in turn. */
function keptOf(made: Named[]) {
  let all: Named[] = [];
  for (const each of made) {
    all = [each, ...all].sort((one, other) => other.at - one.at);
    const outdated = outdatedBy(each, all, 7);
    all = all.filter((backup) => !outdated.includes(backup));
  }
  return all;
}

it.each(BACKUP_REASONS)('reads back the name of a backup for the reason "%s"', (reason) => {
  for (const eventId of [undefined, 'round', '-a_1-'])
    expect(named(5, reason, eventId)).toEqual({ name: expect.any(String), at: 5 * HOUR, reason, eventId });
  expect(backupNamed(nameOf(HOUR, reason, '../plunge'))).toBeUndefined();
});

it("counts each event's saves apart from every other's, and from the whole backups", () => {
  const busy = Array.from({ length: 40 }, (_, hour) => named(hour + 10, 'round', 'busy'));
  const others = [named(3, 'restore', 'busy'), named(2, 'round', 'quiet'), named(1, 'round')];
  expect(keptOf([...others, ...busy])).toEqual([...busy.slice(-10).reverse(), ...others]);
});

it('keeps a week of daily backups, and no older backup of a round, but what was made by hand', () => {
  const lasting = [named(3, 'asked'), named(2, 'upgrade'), named(1, 'restore')];
  const days = Array.from({ length: 30 }, (_, day) => [
    named(24 * day + 24, 'daily'),
    named(24 * day + 25, 'round', `event-${day}`),
  ]);
  expect(keptOf([...lasting, named(4, 'round'), ...days.flat()])).toEqual([
    ...[...days[22].slice(1), ...days.slice(23).flat()].reverse(),
    ...lasting,
  ]);
});

it('keeps the new backup, and the saves since, when the clock has gone back', () => {
  const ahead = Array.from({ length: 7 }, (_, day) => named(1000 + 24 * day, 'daily'));
  const now = [named(6, 'round', 'today'), named(5, 'daily')];
  expect(keptOf([...ahead, ...now])).toEqual(expect.arrayContaining(now));
});
