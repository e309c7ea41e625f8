// Whether the plan still fits is worked out from the event as it is, so no action can leave it wrong unseen.
import type { DeskPlanning, PlannerSettings } from '@plunge/contracts';
import { messageOf, msg, timeOfDay, type Message } from '@plunge/i18n';
import { english, worded } from '@plunge/i18n/catalogs';
import { checkTimetable, type Misfit } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import { memoize } from '../../model/memoize';
import { tablesNeeded } from '../play/room';
import { clockTables } from './clock-tables';
import { clockNeeds, outlookOf } from './outlook';

interface Problem {
  message: Message;
  canKeep: boolean;
  from: number;
}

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

/** The schedule's lines from this time on are out of date. */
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
    problems: problemsOf(facts).map(({ message, canKeep }) => ({ ...worded('message', message), canKeep })),
    outdatedFrom: outdatedFrom(facts),
  };
}

/** As they were typed, unless the number of tables has been changed since. */
export function settingsOf({ event: { planning, tablesLimited }, tables }: Facts): PlannerSettings | null {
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
  const first = timetable[0]?.at ?? 0;
  const [planned, shown] = [timeOfDay(first, planning.timeZone), timeOfDay(first, timeZone)];
  if (english(planned) === english(shown)) return [];
  const message = msg('planner.zoneChanged', { shown, planned });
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
    return [{ message: msg('planner.tablePerClock', { clocks }), canKeep: false, from: 0 }];
  // A room with tables to spare is planned without a limit, which the teams can then outgrow.
  const room = roomOf(settingsOf(facts));
  const needed = tablesLimited ? 0 : tablesNeeded(facts);
  const message = msg('planner.outgrown', { needed, room });
  return needed > room ? [{ message, canKeep: false, from: Infinity }] : [];
}

function misfitWords(facts: Facts, misfit: Misfit): Message {
  const own = facts.divisions.get(misfit.divisionId);
  const where = { named: own !== undefined, division: own ? messageOf(own, 'name') : '' };
  switch (misfit.kind) {
    case 'no-lines':
      return own ? msg('planner.noOwnTimes', where) : msg('planner.noSharedTimes');
    case 'no-clock':
      return own ? msg('planner.ownClockGone', where) : msg('planner.clockGone');
    case 'rounds':
      return msg('planner.roundsDiffer', { ...where, needed: misfit.needed, planned: misfit.planned });
    case 'waves': {
      const { round, needed, planned } = misfit;
      return planned === 0
        ? msg('planner.roundMissing', { ...where, round })
        : msg('planner.wavesDiffer', { ...where, round, needed, planned });
    }
    case 'length':
      return msg('planner.lengthDiffers', { ...where, needed: misfit.needed, planned: misfit.planned });
  }
}
