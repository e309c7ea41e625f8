import type { ContactField } from '../contacts';
import { type Column, type ColumnKind, columnOf, NAME_RANK } from './column-kinds';

export type TeamField =
  'team' | 'school' | 'division' | 'players' | 'status' | 'student' | 'class' | ContactField;
export type Fields = readonly (TeamField | null)[];

const PLAYER_KINDS: (ColumnKind | null)[] = ['person', 'people', 'captain', 'given', 'surname'];

export function columnsOf(headers: readonly string[]): Column[] {
  const columns = headers.map(columnOf);
  const has = (kind: ColumnKind): boolean => columns.some((column) => column.kind === kind);
  // "Name" beside "Surname" is a given name.
  if (!has('surname') || has('given')) return columns;
  return columns.map((column) => (column.mayBeGiven ? { ...column, kind: 'given', rank: Infinity } : column));
}

function teamRank(columns: readonly Column[]): number {
  return Math.min(...columns.map(({ rank }) => rank));
}

/** Schools and players may fill several columns. Two columns for the team are left for the reader to refuse. */
export function teamFields(columns: readonly Column[]): Fields {
  const kinds = columns.map(({ kind }) => kind);
  const team = teamRank(columns);
  // Beside columns of members, a lone name is that of whoever filled in the form.
  const hasMembers = columns.some(
    ({ kind, bare }) => !bare && kind !== 'captain' && PLAYER_KINDS.includes(kind),
  );
  // Beside a first and a last name, a full or preferred name is the same person again.
  const hasParts = ['given', 'surname'].every((part) =>
    columns.some(({ kind, bare }) => bare && kind === part),
  );
  return columns.map(({ kind, rank, bare }, index) => {
    if (rank === team && rank < Infinity) return 'team';
    if (hasParts && bare && (kind === 'name' || kind === 'person')) return null;
    if (kind === 'canceled') return kinds.includes('status') || index > kinds.indexOf(kind) ? null : 'status';
    if (kind === 'name' || PLAYER_KINDS.includes(kind)) return bare && hasMembers ? null : 'players';
    if (kind === 'division' || kind === 'status') return index === kinds.indexOf(kind) ? kind : null;
    return kind === 'school' ? kind : null;
  });
}

/** The same columns, for a list of students. They are the players if there are any, and otherwise the names. */
export function studentFields(fields: Fields): Fields {
  const source = (['student', 'players', 'team'] as const).find((field) => fields.includes(field));
  return fields.map((field) => {
    if (field === source) return 'student';
    return field === 'team' || field === 'players' ? null : field;
  });
}

/** Columns that hold one person's name, the given name first. */
export interface PersonColumns {
  at: number[];
  kind: ColumnKind | null;
}

/** Joins each given name to the surname that goes with it. */
export function personColumns(columns: readonly Column[], indexes: readonly number[]): PersonColumns[] {
  const kindAt = (index: number): ColumnKind | null => columns[index]?.kind ?? null;
  const surnames = indexes.filter((index) => kindAt(index) === 'surname');
  const givens = indexes.filter((index) => kindAt(index) === 'given');
  const paired = new Set(surnames.slice(0, givens.length));
  return indexes
    .filter((index) => !paired.has(index))
    .map((index) => {
      const surname = surnames[givens.indexOf(index)];
      return { at: surname === undefined ? [index] : [index, surname], kind: kindAt(index) };
    });
}

/**
 * A sure team header outranks a bare "Name", whatever stands beside each, and either outranks a header of
 * students alone. Then more known headers win.
 */
export function teamHeaderScore(headers: readonly string[]): number {
  const columns = columnsOf(headers);
  const rank = teamRank(columns);
  const fields = teamFields(columns);
  const width = Math.min(headers.filter(Boolean).length, 2);
  if (rank === Infinity) {
    const known = Math.min(columns.filter(({ kind }) => kind !== null).length, 9);
    return fields.includes('players') ? 10 * known + width : 0;
  }
  const known = new Set(fields.filter((field) => field !== null)).size;
  return (known > 1 && rank < NAME_RANK ? 1_000 : 0) + 100 * known + 10 * width - rank;
}
