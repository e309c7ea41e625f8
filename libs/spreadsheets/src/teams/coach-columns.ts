import { contactColumn } from '../contacts';
import type { Column } from './column-kinds';
import { indexesOf } from './layout';
import { type Fields, personColumns } from './team-columns';

/**
 * Gives a roster's unread columns to the coach where their headers say so. A school's link is sent to its contacts, so
 * an "Email" that could be a child's is left unread.
 */
export function withCoaches(fields: Fields, columns: readonly Column[], headers: readonly string[]): Fields {
  if (!fields.includes('school')) return fields;
  const found = headers.map((header, at) => (fields[at] ? undefined : contactColumn(header)));
  const persons = personColumns(columns, indexesOf(fields, 'players'));
  const hasCoach = found.some((column) => column?.field === 'coach');
  const hasOthers = columns.some(({ kind }) => kind === 'personal');
  const isPerStudent = persons.length === 1 && persons[0]?.kind !== 'people';

  function isCoachs(at: number): boolean {
    const before = found.slice(0, at).findLastIndex((column) => !column?.bare);
    if (found[before]?.field === 'coach') return true;
    if (found.some((column) => column?.field === found[at]?.field && !column?.bare)) return false;
    const followsChild = fields[before] === 'players' && columns[before]?.kind !== 'people';
    return !isPerStudent && !followsChild && !hasOthers && (hasCoach || persons.length === 0);
  }
  return fields.map((field, at) => {
    const column = found[at];
    return column && (!column.bare || isCoachs(at)) ? column.field : field;
  });
}
