// Erasure of an event as it is now.
import type { ErasurePreview } from '@plunge/contracts';
import type { Fields, TableName } from '@plunge/event';
import type { EntityManager } from 'typeorm';
import type { EventContents } from '../database/event-contents';
import { loadEvent } from '../database/load-facts';
import { SqlTransaction } from '../database/sql-rows';
import type { Entity } from '../entities/columns';
import { EVENT_TABLES } from '../entities/entities';
import { EventEntity, TeamEntity } from '../entities/event-tables';
import { rowsWith } from '../sql/plain-sql';
import type { Tables } from './declared-values';
import { Eraser } from './eraser';
import { surveyOf } from './survey';

export async function loadTables(manager: EntityManager, eventId: string): Promise<Tables> {
  const tables = new Map<Entity, Fields[]>([[EventEntity, [{ ...(await loadEvent(manager, eventId)) }]]]);
  for (const table of EVENT_TABLES)
    tables.set(
      table,
      (await rowsWith(manager, table, 'eventId', [eventId])).map((row) => ({ ...row })),
    );
  return tables;
}

export function previewErasure(tables: Tables): ErasurePreview {
  const survey = surveyOf(tables);
  const eraser = new Eraser(survey);
  for (const [entity, rows] of tables) for (const row of rows) eraser.changeTo(entity, row);
  const teams = (tables.get(TeamEntity) ?? []).map(({ name }) => String(name));
  return {
    names: survey.players.size,
    teamsToRename: teams.filter((name) => eraser.findsNameIn(name)).sort(),
    texts: [...eraser.changed].sort().map(([before, after]) => ({ before, after })),
  };
}

/** It journals nothing, as the journal would hold the names again. */
export async function eraseNames(
  { manager, eventId, unjournaled }: SqlTransaction,
  erasedAt: number,
  kept: ReadonlySet<string>,
): Promise<void> {
  const tables = await loadTables(manager, eventId);
  const eraser = new Eraser(surveyOf(tables), kept);
  for (const table of EVENT_TABLES) {
    for (const row of tables.get(table) ?? []) {
      const change = eraser.changeTo(table, row);
      if (Object.keys(change).length > 0)
        await unjournaled.update(table.name as TableName, String(row['id']), change);
    }
  }
  for (const event of tables.get(EventEntity) ?? [])
    await unjournaled.updateEvent({ ...eraser.changeTo(EventEntity, event), erasedAt });
}

/** For a copy. What is stored stays as it is. */
export function withoutNames({ event, rows }: EventContents): EventContents {
  const eraser = new Eraser(surveyOf(new Map<Entity, Fields[]>([[EventEntity, [{ ...event }]], ...rows])));
  return {
    event: { ...event, ...eraser.changeTo(EventEntity, { ...event }) },
    rows: new Map(
      [...rows].map(([table, list]) => [
        table,
        list.map((row) => ({ ...row, ...eraser.changeTo(table, row) })),
      ]),
    ),
  };
}
