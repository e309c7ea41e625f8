import { Injectable } from '@nestjs/common';
import { newTableCode } from '../access/table-codes.service';
import { Database } from '../database/database';
import type { Actor } from '../history/actor';
import { found } from '../refusal';
import { addTables } from './add-tables';
import { Table } from './table.entity';

@Injectable()
export class TablesService {
  constructor(private readonly database: Database) {}

  async add(by: Actor, count: number): Promise<void> {
    await this.database.act(by, (transaction) => {
      transaction.note(count === 1 ? 'Added a table.' : `Added ${count} tables.`);
      return addTables(transaction, count);
    });
  }

  replaceCode(by: Actor, tableId: string): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const { number } = found((await transaction.facts()).tables.get(tableId), 'table');
      transaction.note(`Replaced the code of table ${number}.`);
      await transaction.update(Table, tableId, { code: newTableCode() });
      await transaction.unjournaled.update(Table, tableId, { connectedAt: null });
    });
  }
}
