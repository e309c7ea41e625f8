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
  EventEntity,
  FixedTableEntity,
  ForbiddenPairEntity,
  MatchEntity,
  MembershipEntity,
  MonitorEntity,
  ProjectorEntity,
  RevisionEntity,
  RoundEntity,
  StageEntity,
  StoredSheetEntity,
  TableEntity,
  TeamEntity,
} from './event-tables';
import { HeartbeatEntity } from './heartbeat';
import { LastVersionEntity } from './last-version';
import { OrganizerEntity } from './organizer';
import { PrivacyRecordEntity } from './privacy-record';
import { TokenEntity } from './token';

const BY_NAME: { [Name in TableName]: Entity<RowOf<Name>> } = {
  memberships: MembershipEntity,
  revisions: RevisionEntity,
  actions: ActionEntity,
  divisions: DivisionEntity,
  stages: StageEntity,
  teams: TeamEntity,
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
};

export function entityNamed(name: TableName): Entity<EventRow> {
  return BY_NAME[name];
}

export const EVENT_TABLES: Entity<EventRow>[] = Object.values(BY_NAME);

/** What a backup brings back, each after those that it depends on. */
export const ENTITIES = [OrganizerEntity, TokenEntity, EventEntity, ...EVENT_TABLES];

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

export function isReference(table: string, column: string): boolean {
  return [...DECLARED_COLUMNS].some(
    ([{ name }, columns]) => name === table && columns[column] === 'reference',
  );
}
