// Clocks that the schedule runs side by side each keep to their own tables, or it would give two matches one table and time.
import { clockIdOf } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import { memoize } from '../../model/memoize';
import type { Table } from '../../model/row-types';
import { fixedTableOf } from '../play/room';
import { clockNeeds } from './outlook';

interface ClockTables {
  divisionId: string | undefined;
  tables: Table[];
}

/** Empty where any division may use any table. */
export const clockTables = memoize((facts: Facts): ClockTables[] => {
  if (
    !facts.event.tablesLimited ||
    !facts.event.timetable.some(({ round, divisionId }) => round && divisionId)
  )
    return [];
  const clocks = clockNeeds(facts);
  const unclaimed = new Set(facts.tables.where('inUse', true));
  if (clocks.length < 2 || unclaimed.size < clocks.length) return [];

  const claim = (wanted: readonly Table[], count: number): Table[] =>
    [...new Set(wanted)]
      .filter((table) => unclaimed.has(table))
      .slice(0, count)
      .filter((table) => unclaimed.delete(table));
  return clocks
    .map((clock) => ({ ...clock, fixed: claim(fixedTablesOn(facts, clock.divisionId), clock.tables) }))
    .map(({ divisionId, tables, fixed }) => ({
      divisionId,
      tables: [...fixed, ...claim([...unclaimed], tables - fixed.length)].sort(
        (one, other) => one.number - other.number,
      ),
    }));
});

function fixedTablesOn(facts: Facts, clockId: string | undefined): Table[] {
  return facts.fixedTables.all
    .filter(({ teamId }) => clockIdOf(facts.divisions.all, facts.teams.get(teamId)?.divisionId) === clockId)
    .flatMap(({ teamId }) => fixedTableOf(facts, teamId) ?? []);
}

/** The tables that the plan keeps for a stage's clock, if it keeps any. */
export function tablesKeptFor(facts: Facts, stageId: string): Table[] | undefined {
  const clockId = clockIdOf(facts.divisions.all, facts.stages.get(stageId)?.divisionId);
  return clockTables(facts).find(({ divisionId }) => divisionId === clockId)?.tables;
}
