import type { Action, Membership } from './organizer-rows';
import type {
  Adjustment,
  Announcement,
  Award,
  Call,
  Division,
  Event,
  FixedTable,
  ForbiddenPair,
  Logo,
  Match,
  Monitor,
  Projector,
  Revision,
  Round,
  Stage,
  Table,
  Team,
} from './row-types';
import { Rows } from './rows';
import type { Entry, School } from './sign-up-rows';
import type { StoredSheet } from './stored-sheet';

/** The row type of each table that belongs to an event, by the table's name in the database. */
interface RowTypes {
  divisions: Division;
  stages: Stage;
  teams: Team;
  schools: School;
  entries: Entry;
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
  logos: Logo;
}

export type TableName = keyof RowTypes;
export type RowOf<Name extends TableName> = RowTypes[Name];

/** The tables that are kept in memory. No view needs the others, and some of them are long. */
export const FACT_TABLES = [
  'divisions',
  'stages',
  'teams',
  'schools',
  'entries',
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
