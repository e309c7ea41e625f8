import type { Action } from './action';
import type { Adjustment } from './adjustment';
import type { Announcement } from './announcement';
import type { Award } from './award';
import type { Call } from './call';
import type { Division } from './division';
import type { Event } from './event';
import type { FixedTable } from './fixed-table';
import type { ForbiddenPair } from './forbidden-pair';
import type { Match } from './match';
import type { Membership } from './membership';
import type { Monitor } from './monitor';
import type { Projector } from './projector';
import type { Revision } from './revision';
import type { Round } from './round';
import { Rows } from './rows';
import type { Stage } from './stage';
import type { StoredSheet } from './stored-sheet';
import type { Table } from './table';
import type { Team } from './team';

/** The row type of each table that belongs to an event, by the table's name in the database. */
interface RowTypes {
  divisions: Division;
  stages: Stage;
  teams: Team;
  tables: Table;
  monitors: Monitor;
  forbiddenPairs: ForbiddenPair;
  fixedTables: FixedTable;
  rounds: Round;
  matches: Match;
  sheets: StoredSheet;
  adjustments: Adjustment;
  calls: Call;
  announcements: Announcement;
  projectors: Projector;
  awards: Award;
  memberships: Membership;
  revisions: Revision;
  actions: Action;
}

export type TableName = keyof RowTypes;
export type RowOf<Name extends TableName> = RowTypes[Name];

/** The tables that are kept in memory. No view needs the others, and some of them are long. */
export const FACT_TABLES = [
  'divisions',
  'stages',
  'teams',
  'tables',
  'monitors',
  'forbiddenPairs',
  'fixedTables',
  'rounds',
  'matches',
  'sheets',
  'adjustments',
  'calls',
  'announcements',
  'projectors',
  'awards',
] as const satisfies TableName[];
export type FactTable = (typeof FACT_TABLES)[number];

export function isFactTable(name: TableName): name is FactTable {
  return FACT_TABLES.some((each) => each === name);
}

/** Everything about one event, at one version. It is immutable, and holds private data, so it is never sent as it is. */
export type Facts = { readonly event: Event } & { readonly [Name in FactTable]: Rows<RowOf<Name>> };

/** An event that has no rows yet. */
export function emptyFacts(event: Event): Facts {
  return { event, ...Object.fromEntries(FACT_TABLES.map((name) => [name, new Rows([])])) } as Facts;
}
