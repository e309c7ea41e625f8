import type { ZodType } from 'zod';
import { readFile, rename, writeFile } from '../retrying-fs';
import { codeOf } from '../storage/sql/faults';

/** Nothing, if the file is missing or does not fit the schema. */
export async function readJson<Value>(file: string, schema: ZodType<Value>): Promise<Value | undefined> {
  try {
    return schema.safeParse(JSON.parse(await readFile(file, 'utf8'))).data;
  } catch (error) {
    if (error instanceof SyntaxError || codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** The file is replaced whole or not at all, and only its owner may read it. */
export async function writeJson(file: string, value: object): Promise<void> {
  await writeFile(`${file}.new`, JSON.stringify(value, null, 2), { mode: 0o600, flush: true });
  await rename(`${file}.new`, file);
}
