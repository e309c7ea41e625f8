import type { FinalChoice, NewSchool } from '@plunge/contracts';
import { knownLanguage, type FinalEntry, type Finalist, type SeasonField } from '@plunge/event';
import { nameKey } from '@plunge/tournament';
import type { EntityManager } from 'typeorm';
import { SchoolEntity, TeamEntity } from '../storage/entities/event-tables';
import { rowsWith } from '../storage/sql/plain-sql';

/** Adds what is private to the finalists: players and coaches. It reads only the events in `own`. */
export async function finalEntry(
  manager: EntityManager,
  own: ReadonlySet<string>,
  field: SeasonField,
  finalists: readonly Finalist[],
  choice: FinalChoice,
): Promise<FinalEntry> {
  const members = finalists.flatMap((finalist) => finalist.members).filter(({ eventId }) => own.has(eventId));
  const rows = await rowsWith(
    manager,
    TeamEntity,
    'id',
    members.map(({ id }) => id),
  );
  const teams = new Map(rows.map((team) => [team.id, team]));
  const schoolRows = await rowsWith(manager, SchoolEntity, 'eventId', [
    ...new Set(members.map(({ eventId }) => eventId)),
  ]);
  const schools = new Map(schoolRows.map((school) => [`${school.eventId}/${nameKey(school.name)}`, school]));
  const going = new Set(finalists.flatMap(({ members: [{ ofSchools }] }) => ofSchools));
  return {
    choice,
    finalists: finalists.map((finalist) => {
      const team = finalist.members
        .flatMap(({ id }) => teams.get(id) ?? [])
        .find(({ players }) => players.length > 0);
      return {
        ...finalist,
        players: team?.players ?? [],
        accessNeed: (team ?? teams.get(finalist.members[0].id))?.accessNeed,
      };
    }),
    schools: [...going].flatMap((index): NewSchool[] => {
      const spellings = field.school[index] ?? [];
      const known = spellings.flatMap(({ eventId, key }) => schools.get(`${eventId}/${key}`) ?? []);
      const contacts = known.findLast((school) => school.contacts?.length)?.contacts ?? [];
      const language = known.findLast((school) => school.language)?.language;
      const name = spellings.at(-1)?.name;
      return name && (contacts.length > 0 || language)
        ? [{ name, contacts, language: knownLanguage(language) ?? undefined }]
        : [];
    }),
  };
}
