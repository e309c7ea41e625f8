// What the commands that look after the data share.
import 'reflect-metadata';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Database } from '../database/database';
import { openSqlite } from '../database/open-sqlite';
import { DATABASE_FILE } from '../database/sqlite-driver';
import { Refusal } from '../refusal';
import { CommandRefusal } from './terminal';

export interface DataOptions {
  data: string;
}

/** A mistyped folder must not pass for an empty console. */
export function existingDatabase({ data }: DataOptions): string {
  const file = join(resolve(data), DATABASE_FILE);
  if (existsSync(file)) return file;
  throw new CommandRefusal(`There is no database in ${resolve(data)}. Name its folder with --data.`);
}

/** Turns a refusal, or a fault of the disk or the database, into plain words after `lead`. */
export async function explaining<Result>(lead: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    if (error instanceof Refusal || /^(SQLITE_|E[A-Z]+$)/.test(code))
      throw new CommandRefusal(`${lead} ${message}`);
    throw error;
  }
}

export async function withDatabase<Result>(
  { data }: DataOptions,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = new Database(await openSqlite(resolve(data)));
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}
