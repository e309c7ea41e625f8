import type { Plan, Slot, Timetable } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { english } from '@plunge/i18n/catalogs';
import { inOrder, type StagePlan } from '@plunge/tournament';
import type { Stage } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';
import { clockTables } from '../../queries/planning/clock-tables';
import { seatDraftsAgain } from '../play/seat-drafts';
import { setStages } from '../play/set-stages';
import { limitTables } from '../play/tables-in-use';
import { followTimetable } from './same-day';

/** A title that has been typed over loses its message, which would otherwise be shown in its place. */
function withoutStaleMessage(slot: Slot): Slot {
  const { titleMessage, ...typed } = slot;
  return titleMessage && english(titleMessage) === slot.title ? slot : typed;
}

async function saveTimetable(transaction: Transaction, body: Timetable | Plan): Promise<void> {
  const { event } = await transaction.facts();
  const planned =
    'tableLimit' in body ? { settings: body.settings, limited: body.tableLimit !== null } : event.planning;
  await transaction.updateEvent({
    timetable: inOrder(body.slots.map(withoutStaleMessage)),
    planning: { ...planned, timeZone: body.timeZone ?? event.timeZone },
  });
  await followTimetable(transaction, event);
}

/** Runs a change, and seats the drafts again if it shares out the tables differently. */
async function reseating(transaction: Transaction, change: () => Promise<void>): Promise<void> {
  const shares = async (): Promise<string> =>
    JSON.stringify(clockTables(await transaction.facts()).map(({ tables }) => tables.map(({ id }) => id)));
  const before = await shares();
  await change();
  if ((await shares()) !== before) await seatDraftsAgain(transaction);
}

/** The planner asks about neither a stage's name nor keeping schools apart, so those stay unless a plan gives them. */
function withKeptSettings(plans: readonly StagePlan[], stages: readonly Stage[]): StagePlan[] {
  return plans.map((plan, index) => {
    const same = stages[index]?.kind === plan.kind ? stages[index] : undefined;
    const swiss = same ?? stages.find(({ kind }) => kind === 'swiss') ?? stages[0];
    return { name: same?.settings.name, keepSchoolsApart: swiss?.settings.keepSchoolsApart, ...plan };
  });
}

/** One write, so that it is taken whole or not at all, and one undo takes it back. */
export function applyPlan(transaction: Transaction, plan: Plan): Promise<void> {
  return reseating(transaction, async () => {
    const { stages, event } = await transaction.facts();
    transaction.note(
      event.timetable.length > 0 ? msg('play-history.plannedAgain') : msg('play-history.planned'),
    );
    for (const { divisionId, stages: plans } of plan.divisions)
      await setStages(transaction, divisionId, {
        stages: withKeptSettings(plans, stages.where('divisionId', divisionId)),
      });
    await saveTimetable(transaction, plan);
    await limitTables(transaction, plan.tableLimit);
  });
}

export function setTimetable(transaction: Transaction, timetable: Timetable): Promise<void> {
  return reseating(transaction, async () => {
    transaction.note(msg('play-history.changedSchedule'));
    await saveTimetable(transaction, timetable);
  });
}
