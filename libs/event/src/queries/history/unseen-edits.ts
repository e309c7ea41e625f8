// Two desks at once. A write is refused if it would replace or repeat what another desk did after this one began to edit.
import { messageOf, msg } from '@plunge/i18n';
import type { Actor } from '../../model/actor';
import type { Facts } from '../../model/facts';
import type { Change } from '../../model/journal';
import { Refusal } from '../../model/refusal';
import type { Transaction } from '../../model/transaction';
import { rowOf } from './later-steps';

/** The server chooses these, so they differ when two desks add the same thing. */
const GIVEN = ['id', 'eventId', 'version', 'at', 'position', 'number', 'code'];

/** The event's fields that an action with no undo may set. */
const SET_FOR_GOOD = ['listed', 'timetable', 'contact', 'description', 'logoId'];

/** Whether some changes write to what others wrote. Adding or removing a row writes to all of it. */
function overlap(own: readonly Change[], theirs: readonly Change[]): boolean {
  const byRow = new Map<string, Change[]>();
  for (const change of own) {
    const key = `${change.table} ${change.id}`;
    byRow.set(key, [...(byRow.get(key) ?? []), change]);
  }
  return theirs.some((other) =>
    byRow
      .get(`${other.table} ${other.id}`)
      ?.some(
        (change) =>
          change.kind !== 'update' ||
          other.kind !== 'update' ||
          Object.keys(change.after).some((field) => field in other.after),
      ),
  );
}

function additions(changes: readonly Change[]): string[] {
  return changes.flatMap((change) =>
    change.kind === 'insert'
      ? JSON.stringify([change.table, Object.entries(change.row).filter(([field]) => !GIVEN.includes(field))])
      : [],
  );
}

/** Whether some changes add only what others have added already. */
function repeat(own: readonly Change[], theirs: readonly Change[]): boolean {
  if (own.length === 0 || own.some(({ kind }) => kind !== 'insert')) return false;
  const added = new Set(additions(theirs));
  return additions(own).every((row) => added.has(row));
}

/**
 * An action that cannot be undone, such as erasing names or unlisting, keeps no journal. Any row that has been written
 * since may be its work. Every write moves the event's own version, so there only the fields that such actions set count.
 */
function mayOverlap(before: Facts, own: readonly Change[], number: number): boolean {
  return own.some((change) =>
    change.table === 'events'
      ? change.kind === 'update' && SET_FOR_GOOD.some((field) => field in change.after)
      : Number(rowOf(before, change)?.['version']) >= number,
  );
}

export async function checkNothingUnseen(
  { reader, version }: Transaction,
  before: Facts,
  { desk }: Actor,
  own: readonly Change[],
): Promise<void> {
  if (!desk || own.length === 0) return;
  const since = await reader.actions({ from: desk.seen + 1, below: version + 1 });
  for (const action of since) {
    const { desk: from, changes, number, organizerId, organizerName, undone } = action;
    // A table's mend is in the history too. The match's revision guards that.
    if (from === desk.id || before.tables.get(organizerId)) continue;
    const overlaps = changes ? overlap(own, changes) : mayOverlap(before, own, number);
    if (overlaps || (!undone && repeat(own, changes ?? []))) {
      throw new Refusal(
        'conflict',
        msg(overlaps ? 'event-refusals.changedMeanwhile' : 'event-refusals.doneMeanwhile', {
          name: organizerName,
          action: messageOf(action, 'summary'),
        }),
      );
    }
  }
}
