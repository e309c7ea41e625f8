// Whether the plan still fits is worked out from the event as it is, so no action can leave it wrong unseen.
import type { DeskPlanning, PlannerSettings } from '@plunge/contracts';
import { checkTimetable, type Misfit } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import { memoize } from '../../model/memoize';
import { tablesNeeded } from '../play/room';
import { clockTables } from './clock-tables';
import { clockNeeds, outlookOf } from './outlook';

type Problem = DeskPlanning['problems'][number] & { from: number };

const problemsOf = memoize((facts: Facts): Problem[] => {
  const { timetable } = facts.event;
  if (timetable.length === 0) return [];
  const misfits = checkTimetable(timetable, clockNeeds(facts)).map((misfit) => ({
    message: misfitWords(facts, misfit),
    canKeep: misfit.kind === 'length' && misfit.fits,
    from: misfit.from,
  }));
  return [...zoneProblems(facts), ...roomProblems(facts), ...misfits];
});

/** The timetable's lines from this time on are out of date. */
export function outdatedFrom(facts: Facts): number | null {
  const from = Math.min(...problemsOf(facts).map((problem) => problem.from));
  return from === Infinity ? null : from;
}

export function deskPlanning(facts: Facts): DeskPlanning {
  const { planning, timeZone, timetable } = facts.event;
  return {
    timeZone: (timetable.length > 0 && planning?.timeZone) || timeZone,
    settings: settingsOf(facts),
    divisions: outlookOf(facts),
    clockTables: clockTables(facts).map(({ divisionId, tables }) => ({
      divisionId,
      tableIds: tables.map(({ id }) => id),
    })),
    problems: problemsOf(facts).map(({ message, canKeep }) => ({ message, canKeep })),
    outdatedFrom: outdatedFrom(facts),
  };
}

/** As they were typed, unless the number of tables has been changed since. */
function settingsOf({ event: { planning, tablesLimited }, tables }: Facts): PlannerSettings | null {
  if (!planning?.settings) return null;
  const { settings, limited } = planning;
  if (!tablesLimited) return limited ? { ...settings, tables: null, cardSets: null } : settings;
  const inUse = tables.where('inUse', true).length;
  if (inUse === roomOf(settings)) return settings;
  return {
    ...settings,
    tables: inUse,
    cardSets: (settings.cardSets ?? 0) >= inUse ? settings.cardSets : null,
  };
}

function roomOf(settings: PlannerSettings | null): number {
  return Math.min(settings?.tables ?? Infinity, settings?.cardSets ?? Infinity);
}

function zoneProblems({ event: { planning, timeZone, timetable } }: Facts): Problem[] {
  if (!planning || planning.timeZone === timeZone) return [];
  const first = timetable[0]?.at;
  const [planned, shown] = [planning.timeZone, timeZone].map((zone) =>
    new Intl.DateTimeFormat('en-US', { timeStyle: 'short', timeZone: zone }).format(first),
  );
  if (planned === shown) return [];
  const message = `The time zone has changed, so the timetable now begins at ${shown}, not ${planned}.`;
  return [{ message, canKeep: true, from: 0 }];
}

function roomProblems(facts: Facts): Problem[] {
  const { tablesLimited, timetable } = facts.event;
  const clocks = clockNeeds(facts).length;
  if (
    tablesLimited &&
    facts.tables.where('inUse', true).length < clocks &&
    timetable.some(({ round }) => round)
  )
    return [
      { message: `There are ${clocks} clocks, and each needs a table of its own.`, canKeep: false, from: 0 },
    ];
  // A room with tables to spare is planned without a limit, which the teams can then outgrow.
  const room = roomOf(settingsOf(facts));
  const needed = tablesLimited ? 0 : tablesNeeded(facts);
  const message = `The teams now need ${needed} tables and card sets, and the plan was made for ${room}.`;
  return needed > room ? [{ message, canKeep: false, from: Infinity }] : [];
}

function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}

function misfitWords(facts: Facts, misfit: Misfit): string {
  const name = facts.divisions.get(misfit.divisionId)?.name;
  const where = name ? ` in ${name}` : '';
  switch (misfit.kind) {
    case 'no-lines':
      return name
        ? `${name} runs its own clock, and the timetable has no times for it.`
        : 'The timetable has no times for the divisions that share a clock.';
    case 'no-clock':
      return `The timetable has times for ${name ? `a clock that ${name} no longer runs` : 'a clock that no division runs now'}.`;
    case 'rounds':
      return `The day${where} now has ${counted(misfit.needed, 'round')}, and the timetable has ${misfit.planned}.`;
    case 'waves':
      return misfit.planned === 0
        ? `The timetable has no line for round ${misfit.round}${where}.`
        : `Round ${misfit.round}${where} now needs ${counted(misfit.needed, 'wave')}, and the timetable has ${misfit.planned}.`;
    case 'length':
      return `A match${where} now takes ${counted(misfit.needed, 'minute')}, and the timetable was made for ${misfit.planned}.`;
  }
}
