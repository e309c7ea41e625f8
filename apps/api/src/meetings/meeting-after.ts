import { LIMITS } from '@plunge/contracts';
import { heldOn, opponentsAfter, stemOf, type EventRow, type Facts, type Fields } from '@plunge/event';
import { movedByDays } from '@plunge/tournament/wall-time';
import type { EventContents } from '../storage/database/event-contents';
import type { Entity } from '../storage/entities/columns';
import {
  DivisionEntity,
  MonitorEntity,
  SchoolEntity,
  TableEntity,
  TeamEntity,
} from '../storage/entities/event-tables';
import { templateOf } from '../storage/event-files/template';

function latestFirst(id: string, earlierIds: readonly string[] | null | undefined): string[] {
  return [id, ...(earlierIds ?? [])].slice(0, LIMITS.earlierMeetings);
}

/** A copy that also has the players, the schedule and the table codes, and knows who has played whom. */
export function meetingAfter(
  facts: Facts,
  last: EventContents,
  { name, date }: { name: string; date: string },
): EventContents {
  const { event, rows } = templateOf(last, { name, keepTeams: true });
  // A copy keeps the order of its rows, which is how each is matched with its original.
  const copyOf = new Map<unknown, Fields | undefined>(
    [DivisionEntity, MonitorEntity, SchoolEntity, TableEntity, TeamEntity].flatMap((table) =>
      (last.rows.get(table) ?? []).map(({ id }, index) => [id, rows.get(table)?.[index]] as const),
    ),
  );
  const newId = (id: string): string => String(copyOf.get(id)?.['id']);
  const carry = <Row extends EventRow>(
    table: Entity<Row>,
    originals: readonly Row[],
    fieldsOf: (row: Row) => Partial<Row>,
  ): void =>
    void rows.set(
      table,
      originals.map((row) => ({ ...copyOf.get(row.id), ...fieldsOf(row) })),
    );

  carry(TeamEntity, facts.teams.all, (team) => ({
    players: team.players,
    accessNeed: team.accessNeed,
    earlierOpponents: opponentsAfter(facts, team).map(({ teamId, weight }) => ({
      teamId: newId(teamId),
      weight,
    })),
  }));
  carry(SchoolEntity, facts.schools.all, ({ contacts }) => ({ contacts }));
  carry(TableEntity, facts.tables.all, ({ id, code, earlierIds, monitorId }) => ({
    code,
    earlierIds: latestFirst(id, earlierIds),
    monitorId: monitorId && newId(monitorId),
  }));

  const { id, listed, meeting, timetable, planning, timeZone, cardsAddress, phoneTest, wifiShown } =
    facts.event;
  const lastDate = heldOn(facts);
  return {
    event: {
      ...event,
      ...{ date, listed, planning, cardsAddress, phoneTest, wifiShown },
      slug: listed ? stemOf(name) : event.slug,
      meeting: { earlierIds: latestFirst(id, meeting?.earlierIds), lastDate },
      timetable: timetable
        .filter(({ divisionId }) => !divisionId || copyOf.has(divisionId))
        .map((slot) => ({
          ...slot,
          ...(slot.divisionId && { divisionId: newId(slot.divisionId) }),
          at: movedByDays(slot.at, lastDate, date, planning?.timeZone ?? timeZone),
        })),
    },
    rows,
  };
}
