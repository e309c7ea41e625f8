// What the commands that look after the data share.
import 'reflect-metadata';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Refusal } from '@plunge/event';
import type { Database } from '../storage/database/database';
import { openDatabase, type DataPlace } from '../storage/open-data';
import { codeOf, storageProblem } from '../storage/sql/faults';
import { placeOf } from '../storage/sql/postgres-url';
import { DATABASE_FILE } from '../storage/sql/sqlite-driver';
import { CommandRefusal } from './terminal';

export interface DataOptions {
  data: string;
  database?: string;
}

export function dataPlace({ data, database }: DataOptions): DataPlace {
  return { dataFolder: resolve(data), databaseUrl: database };
}

/** Where the data is, in words that hold no password. */
export function placeName({ data, database }: DataOptions): string {
  return database ? placeOf(database) : resolve(data);
}

/** A mistyped folder must not pass for an empty console. */
export function checkDatabaseExists({ data, database }: DataOptions): void {
  if (database || existsSync(join(resolve(data), DATABASE_FILE))) return;
  throw new CommandRefusal(`There is no database in ${resolve(data)}. Name its folder with --data.`);
}

/** Turns a refusal, or a fault of the disk or the database, into plain words after `lead`. */
export async function explaining<Result>(lead: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal || storageProblem(error) || /^(SQLITE_|E[A-Z]+$|42501$)/.test(codeOf(error)))
      throw new CommandRefusal(`${lead} ${(error as Error).message}`);
    throw error;
  }
}

export async function withDatabase<Result>(
  options: DataOptions,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = await openDatabase(dataPlace(options));
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}
