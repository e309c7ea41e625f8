// A backup's name says when and why it was made, and which event it holds if it holds only one, so nothing else has to be kept.
import { BACKUP_REASONS, type Backup, type BackupReason } from '@plunge/contracts';

export type Named = Omit<Backup, 'bytes'>;

const NAME = /^plunge-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d\.\d{3})Z-([a-z]+)(?:-([\w-]{1,64}))?\.sqlite$/;

/** They are counted apart, so that a day of rounds never replaces the backup from before an upgrade. */
const KEPT = { round: 30, asked: 10, restore: 10, upgrade: 5, upload: 5 };
/** Of the saves of one event, for each reason. */
const KEPT_OF_EVENT = 10;

export function nameOf(at: number, reason: BackupReason, eventId?: string): string {
  const time = new Date(at).toISOString().replaceAll(':', '');
  return `plunge-${time}-${reason}${eventId ? `-${eventId}` : ''}.sqlite`;
}

/** What a file's name says, if it is that of a backup. */
export function backupNamed(name: string): Named | undefined {
  const [, day, hour, minute, second, word, eventId] = NAME.exec(name) ?? [];
  const reason = BACKUP_REASONS.find((each) => each === word);
  const at = Date.parse(`${day}T${hour}:${minute}:${second}Z`);
  return reason && at ? { name, at, reason, ...(eventId && { eventId }) } : undefined;
}

/**
 * The backups that make way for a new one, given all of them, newest first. The new one always stays, even if the
 * computer's clock has gone back. When a daily backup goes, so do the rounds' and the single events' from before it.
 */
export function outdatedBy(made: Named, all: readonly Named[], daysKept: number): Named[] {
  const kept = made.eventId ? KEPT_OF_EVENT : { ...KEPT, daily: daysKept }[made.reason];
  const surplus = all
    .filter(
      ({ name, reason, eventId }) => name !== made.name && reason === made.reason && eventId === made.eventId,
    )
    .slice(kept - 1);
  const before = made.reason === 'daily' ? Math.min(surplus[0]?.at ?? 0, made.at) : 0;
  return [
    ...surplus,
    ...all.filter(({ at, reason, eventId }) => at < before && (eventId || reason === 'round')),
  ];
}
