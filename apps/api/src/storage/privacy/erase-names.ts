// Erasure of an event as it is now. It goes a page of rows at a time, so that no other event waits for it.
import type { ErasurePreview } from '@plunge/contracts';
import {
  Refusal,
  type Actor,
  type Event,
  type EventRow,
  type Fields,
  type RowOf,
  type TableName,
} from '@plunge/event';
import { msg } from '@plunge/i18n';
import type { EntityManager } from 'typeorm';
import type { Database } from '../database/database';
import type { EventContents } from '../database/event-contents';
import { loadEvent } from '../database/load-facts';
import type { SqlTransaction } from '../database/sql-rows';
import type { Entity } from '../entities/columns';
import { EVENT_TABLES } from '../entities/entities';
import { ActionEntity, EntryEntity, EventEntity, TeamEntity } from '../entities/event-tables';
import { rowsWith } from '../sql/plain-sql';
import { pagesOf, rowSizes, type Page, type RowSize } from '../sql/row-sizes';
import type { Tables } from './declared-values';
import { Eraser } from './eraser';
import { surveyOf, withEarlier, type Survey } from './survey';

/** The tables that say who the players are come last, so an erasure that is cut short can still find their names. */
const LAST = [ActionEntity, EntryEntity, TeamEntity] as Entity[];
const IN_ORDER = [...EVENT_TABLES.filter((table) => !LAST.includes(table)), ...LAST];
/** Searching a row for names takes several times as long as reading it. */
const SHARE_OF_A_PAGE = 0.2;
/** An action at a desk may bring a new name, and the erasure then begins again. */
const MAX_PASSES = 5;

export interface Surveyed {
  /** As it was before its rows were read. */
  event: Event;
  survey: Survey;
  teamNames: string[];
  pages: Page[];
}

async function rowsIn(manager: EntityManager, page: Page): Promise<Tables> {
  const tables = new Map<Entity, Fields[]>();
  for (const [entity, ids] of page)
    tables.set(
      entity,
      (await rowsWith(manager, entity as Entity<EventRow>, 'id', ids)) as object[] as Fields[],
    );
  return tables;
}

export async function surveyEvent(database: Database, eventId: string): Promise<Surveyed> {
  const event = await database.read((manager) => loadEvent(manager, eventId));
  const sizes: RowSize[][] = [];
  for (const entity of IN_ORDER)
    sizes.push(await database.read((manager) => rowSizes(manager, entity, eventId)));
  const [pages, survey] = [
    pagesOf(sizes.flat(), SHARE_OF_A_PAGE),
    surveyOf(new Map([[EventEntity, [{ ...event }]]])),
  ];
  const teamNames: string[] = [];
  for (const page of pages) {
    const tables = await database.read((manager) => rowsIn(manager, page));
    surveyOf(tables, survey);
    for (const { name } of tables.get(TeamEntity) ?? []) teamNames.push(String(name));
  }
  return { event, survey, teamNames, pages };
}

export function namesFound({ survey, teamNames }: Surveyed): Omit<ErasurePreview, 'texts'> {
  const eraser = new Eraser(survey);
  return {
    names: survey.players.size,
    teamsToRename: teamNames.filter((name) => eraser.findsNameIn(name)).sort(),
  };
}

export async function previewErasure(database: Database, eventId: string): Promise<ErasurePreview> {
  const surveyed = await surveyEvent(database, eventId);
  const eraser = new Eraser(surveyed.survey);
  eraser.changeTo(EventEntity, { ...surveyed.event });
  for (const page of surveyed.pages)
    for (const [entity, rows] of await database.read((manager) => rowsIn(manager, page)))
      for (const row of rows) eraser.changeTo(entity, row);
  return {
    ...namesFound(surveyed),
    texts: [...eraser.changed].sort().map(([before, after]) => ({ before, after })),
  };
}

/** It journals nothing, as the journal would hold the names again. */
async function erasePage(
  { manager, unjournaled }: SqlTransaction,
  eraser: Eraser,
  page: Page,
): Promise<void> {
  for (const [entity, rows] of await rowsIn(manager, page)) {
    const columns = new Set<string>();
    const erased = rows.flatMap((row) => {
      const change = eraser.changeTo(entity, row);
      for (const column of Object.keys(change)) columns.add(column);
      return Object.keys(change).length > 0 ? { ...row, ...change } : [];
    });
    await unjournaled.updateAll(
      entity.name as TableName,
      [...columns] as (keyof EventRow)[],
      erased as object[] as RowOf<TableName>[],
    );
  }
}

/**
 * The first write is the organizer's action. It leaves a privacy record, by which the next start finishes the job after
 * a crash. The last takes in what phones have sent meanwhile, and marks the event as erased. A small event has one write.
 */
export async function eraseNames(
  database: Database,
  by: Actor,
  first: Surveyed,
  erasedAt: number,
  kept: ReadonlySet<string>,
): Promise<void> {
  let isNoted = false;

  const pass = async ({ event, pages }: Surveyed, eraser: Eraser): Promise<boolean> => {
    let { lastAction } = event;
    const ownVersions = new Set<number>();

    const finish = async (transaction: SqlTransaction, now: Event): Promise<void> => {
      for (const entity of IN_ORDER) {
        const changed = await rowSizes(transaction.manager, entity, event.id, event.version);
        for (const page of pagesOf(changed.filter(({ version }) => !ownVersions.has(version))))
          await erasePage(transaction, eraser, page);
      }
      await transaction.unjournaled.updateEvent({ ...eraser.changeTo(EventEntity, { ...now }), erasedAt });
    };

    const step = async (transaction: SqlTransaction, page: Page): Promise<boolean> => {
      const now = await transaction.reader.event();
      if (now.lastAction !== lastAction) return false;
      ownVersions.add(transaction.version);
      await erasePage(transaction, eraser, page);
      if (page === pages.at(-1)) await finish(transaction, now);
      else if (!isNoted) await database.privacy.change(transaction.manager, event.id, () => ({ erasedAt }));
      if (!isNoted) {
        transaction.note(msg('server.erased'), { undoable: false });
        [isNoted, lastAction] = [true, transaction.version];
      }
      return true;
    };

    for (const page of pages)
      if (!(await (isNoted ? database.write(event.id, step, page) : database.act(by, step, page))))
        return false;
    return true;
  };

  let surveyed = first;
  for (let passes = 0; passes < MAX_PASSES; passes++) {
    if (await pass(surveyed, new Eraser(surveyed.survey, kept))) return;
    const again = await surveyEvent(database, by.eventId);
    surveyed = { ...again, survey: withEarlier(again.survey, surveyed.survey) };
  }
  throw new Refusal('conflict', msg('server.erasureOutrun'));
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
