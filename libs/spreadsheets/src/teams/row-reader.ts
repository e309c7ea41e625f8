import { msg, type Message } from '@plunge/i18n';
import { nameKey } from '@plunge/tournament';
import { cellText, quoted } from '../cell-text';
import { contactsIn } from '../contacts';
import { isFilled, type Row } from '../grid';
import { headerKey } from '../header';
import { indexesOf, type Layout } from './layout';
import type { TeamRow } from './listed-team';
import { isPlaceholder, nameIn, playersIn, schoolsIn } from './name-cells';
import type { NotedRows } from './row-notes';
import { distinct, faultIn, joinedName, peopleUnder, saysCanceled, statusOf, statusText } from './row-values';
import { personColumns } from './team-columns';
import { splitTeamCell } from './typed-players';

export const NO_NAME = msg('reading.teams.noName');
const NOTES = /^(notes?|comments?|remarks?|notas?|comentarios?|observaciones)$/;

/**
 * Reads a row's team, or says what is wrong with it. `split` gets the rows whose team's cell held the players, and
 * `lossy` those with a contact that could not be read.
 */
export function rowReader(
  layout: Layout,
  split: NotedRows,
  lossy: NotedRows,
): (row: Row) => TeamRow | Message {
  const { fields, columns } = layout;
  const nameAt = personColumns(columns, indexesOf(fields, 'team'))[0]?.at ?? [];
  const schoolsAt = indexesOf(fields, 'school');
  const persons = personColumns(columns, indexesOf(fields, 'players'));
  const sentAt = columns.findIndex(({ kind }) => kind === 'timestamp');
  const divisionAt = fields.indexOf('division');
  const notesAt = layout.header?.cells.findIndex((cell) => NOTES.test(headerKey(cell))) ?? -1;

  return ({ cells, number }) => {
    // Left in the team's cell, the players would be public.
    const parts = persons.length === 0 ? splitTeamCell(cells[nameAt[0] ?? -1]) : undefined;
    if (parts) split.add(number);
    const name = parts ? nameIn(parts[0]) : joinedName(cells, nameAt);
    const division = nameIn(cells[divisionAt]);
    const named = schoolsAt.flatMap((at) => schoolsIn(cells[at]));
    // A school's template holds its own teams, whatever a row says. One with no team is left empty.
    const schools = layout.school === undefined ? named : name ? [layout.school] : [];
    const listed = persons.map((person) => ({ kind: person.kind, names: peopleUnder(cells, person) }));
    if (parts) listed.push({ kind: 'people', names: playersIn(parts[1]) });
    const captains = listed.flatMap(({ kind, names }) => (kind === 'captain' ? names : []));
    const members = listed.flatMap(({ kind, names }) => (kind === 'captain' ? [] : names));
    // A form may ask for the captain, and then for all the members.
    const isMember = (captain: string): boolean => members.some((each) => nameKey(each) === nameKey(captain));
    const all = listed.flatMap(({ names }) => names);
    const fault = faultIn({ team: [name], division: [division], school: schools, player: all });
    if (fault) return fault;
    // Unlike an empty cell, "N/A" does not stand for the team above.
    const saysNothing = (at: number): boolean =>
      !isFilled(cells[at]) || (all.length === 0 && isPlaceholder(cellText(cells[at])));
    if (nameKey(name) === '' && !nameAt.every(saysNothing)) return NO_NAME;
    const players = listed.flatMap(({ kind, names }) =>
      kind === 'captain' ? names.filter((each) => !isMember(each)) : names,
    );
    const said = statusText(cells, layout);
    const status = statusOf(said);
    if (!status) return msg('reading.teams.badStatus', { text: quoted(said) });
    const { contacts, isLossy } = contactsIn(cells, fields, layout.header?.cells);
    if (isLossy) lossy.add(number);
    return {
      name,
      schools: distinct(schools),
      division,
      players,
      status,
      coaches: contacts,
      row: number,
      sent: cellText(cells[sentAt]),
      captains,
      members,
      notedCanceled: saysCanceled(cellText(cells[notesAt])),
    };
  };
}
