import type { EventRow, RowOf, TableName } from '@plunge/event';
import type { EntitySchema } from 'typeorm';
import { declaredColumns, type DeclaredRow, type Entity } from './columns';
import {
  ActionEntity,
  AdjustmentEntity,
  AnnouncementEntity,
  AwardEntity,
  CallEntity,
  DivisionEntity,
  EntryEntity,
  EventEntity,
  FixedTableEntity,
  ForbiddenPairEntity,
  LogoEntity,
  MatchEntity,
  MembershipEntity,
  MonitorEntity,
  ProjectorEntity,
  RevisionEntity,
  RoundEntity,
  SchoolEntity,
  StageEntity,
  StoredSheetEntity,
  TableEntity,
  TeamEntity,
} from './event-tables';
import { HeartbeatEntity } from './heartbeat';
import { LastVersionEntity } from './last-version';
import { OrganizerEntity } from './organizer';
import { PrivacyRecordEntity } from './privacy-record';
import { SchoolLinkEntity } from './school-link';
import { SeasonEntity, SeasonEventEntity } from './season';
import { TokenEntity } from './token';

const BY_NAME: { [Name in TableName]: Entity<RowOf<Name>> } = {
  memberships: MembershipEntity,
  revisions: RevisionEntity,
  actions: ActionEntity,
  divisions: DivisionEntity,
  stages: StageEntity,
  teams: TeamEntity,
  schools: SchoolEntity,
  entries: EntryEntity,
  tables: TableEntity,
  monitors: MonitorEntity,
  forbiddenPairs: ForbiddenPairEntity,
  fixedTables: FixedTableEntity,
  rounds: RoundEntity,
  matches: MatchEntity,
  sheets: StoredSheetEntity,
  adjustments: AdjustmentEntity,
  calls: CallEntity,
  announcements: AnnouncementEntity,
  projectors: ProjectorEntity,
  awards: AwardEntity,
  logos: LogoEntity,
};

export function entityNamed(name: TableName): Entity<EventRow> {
  return BY_NAME[name];
}

export const EVENT_TABLES: Entity<EventRow>[] = Object.values(BY_NAME);

/** What a backup brings back, each after those that it depends on. */
export const ENTITIES = [
  OrganizerEntity,
  TokenEntity,
  EventEntity,
  ...EVENT_TABLES,
  SchoolLinkEntity,
  SeasonEntity,
  SeasonEventEntity,
];

export const ALL_ENTITIES = [
  ...ENTITIES,
  LastVersionEntity,
  HeartbeatEntity,
  PrivacyRecordEntity,
] as object[] as EntitySchema[];

/** What each column of an event holds. Erasing and copying go by this. */
export const DECLARED_COLUMNS: ReadonlyMap<Entity, DeclaredRow> = new Map(
  [EventEntity, ...EVENT_TABLES].map((entity) => [entity, declaredColumns(entity)]),
);

/** The same tables, by the name that the database and the journal use. */
export const ENTITY_OF = new Map([...DECLARED_COLUMNS.keys()].map((entity) => [entity.name, entity]));

export function isReference(table: string, column: string): boolean {
  const entity = ENTITY_OF.get(table);
  return entity !== undefined && DECLARED_COLUMNS.get(entity)?.[column] === 'reference';
}
