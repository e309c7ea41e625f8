import type { Fields } from '@plunge/event';
import type { EntityManager } from 'typeorm';
import type { Entity } from '../entities/columns';
import { insertRows } from '../sql/plain-sql';
import { sqliteSource } from '../sql/sqlite-source';
import { connectionOf } from './new-database';

const PAGE_ROWS = 500;
const PAGE_LETTERS = 2 ** 20;

/** Reads the copy that `readBackup` left, a page at a time. */
export class SavedRows {
  private constructor(readonly manager: EntityManager) {}

  static async of<Result>(copy: string, use: (saved: SavedRows) => Promise<Result>): Promise<Result> {
    const source = await sqliteSource(copy).initialize();
    return use(new SavedRows(source.manager)).finally(() => source.destroy());
  }

  async insertInto(target: EntityManager, entity: Entity): Promise<void> {
    for (const page of this.pages(entity)) await insertRows(target, entity as Entity<Fields>, page);
  }

  private *pages(entity: Entity): Generator<Fields[]> {
    const { dataSource } = this.manager;
    const { tableName, columns } = dataSource.getMetadata(entity);
    let [page, letters]: [Fields[], number] = [[], 0];
    // Not translated: it is SQL.
    for (const row of connectionOf(dataSource).prepare(`SELECT * FROM "${tableName}"`).iterate()) {
      for (const { propertyName, type } of columns) {
        const stored = row[propertyName];
        if (typeof stored !== 'string') continue;
        letters += stored.length;
        if (type === 'simple-json') row[propertyName] = JSON.parse(stored);
      }
      if (page.push(row) < PAGE_ROWS && letters < PAGE_LETTERS) continue;
      yield page;
      [page, letters] = [[], 0];
    }
    yield page;
  }
}
