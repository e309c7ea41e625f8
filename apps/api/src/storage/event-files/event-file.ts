// The event file: one event as gzipped JSON.
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { missingSchools, Refusal, type School, type Team } from '@plunge/event';
import { msg } from '@plunge/i18n';
import { MAX_FILE_BYTES, MAX_UNPACKED_BYTES } from '@plunge/spreadsheets';
import type { DataSource } from 'typeorm';
import { z } from 'zod';
import { checkHeapRoom } from '../../heap-room';
import { JsonSize } from '../../json-size';
import { newId } from '../../new-id';
import type { EventContents } from '../database/event-contents';
import { SchoolEntity, TeamEntity } from '../entities/event-tables';
import { codeOf } from '../sql/faults';
import { checkContents, damaged } from './check-contents';

const FORMAT = 'plunge-console-event';
/**
 * Raise it with each release that changes an event's tables. In an older file a missing table is empty and a missing
 * nullable column is null. Any other change must be made in `readEventFile`.
 */
const VERSION = 2;
const TOO_LARGE = msg('server.eventFile.tooLarge');

const headSchema = z.looseObject({ format: z.literal(FORMAT), version: z.int().min(1) });

export async function writeEventFile(source: DataSource, { event, rows }: EventContents): Promise<Buffer> {
  const tables = Object.fromEntries(
    [...rows].map(([table, list]) => [source.getMetadata(table).tableName, list]),
  );
  const json = Buffer.from(JSON.stringify({ format: FORMAT, version: VERSION, event, tables }));
  const packed = await promisify(gzip)(json);
  // A file that could not be opened again is refused now, and not on the day when it is needed.
  if (json.length > MAX_UNPACKED_BYTES || packed.length > MAX_FILE_BYTES)
    throw new Refusal('too-large', msg('server.eventFile.eventTooLarge', { limit: TOO_LARGE }));
  return packed;
}

export async function readEventFile(source: DataSource, bytes: Uint8Array): Promise<EventContents> {
  const json = await unpacked(Buffer.from(bytes));
  const start = json.toString('utf8', 0, 100);
  // Not translated: it is the mark in a file's header.
  if (start.startsWith('SQLite format 3')) throw new Refusal('bad-file', msg('server.eventFile.isBackup'));
  // An event is held several times over on its way into the database.
  const size = new JsonSize().add(json);
  checkHeapRoom(12 * size.bytes + 300 * size.containers + 150 * size.values, 'eventFile');
  const head = headSchema.safeParse(parsed(json.toString())).data;
  if (!head) {
    if (start.includes(FORMAT)) throw damaged(msg('server.eventFile.changed'));
    throw new Refusal('bad-file', msg('server.eventFile.notOne'));
  }
  if (head.version > VERSION) {
    throw new Refusal('bad-file', msg('server.eventFile.newer', { format: head.version, known: VERSION }));
  }
  return withEverySchool(checkContents(source, head['event'], head['tables'], head.version < VERSION));
}

/** In an older file, schools are only names on its teams. */
function withEverySchool({ event, rows }: EventContents): EventContents {
  const schools = rows.get(SchoolEntity) ?? [];
  const teams = (rows.get(TeamEntity) ?? []) as unknown as Team[];
  const inOrder = teams.toSorted((one, other) => one.position - other.position);
  const added = missingSchools(inOrder, schools as unknown as School[]).map((name) => ({
    id: newId(),
    name,
    implied: true,
  }));
  return { event, rows: new Map(rows).set(SchoolEntity, [...schools, ...added]) };
}

/** A browser or a mail program may have unpacked it on the way. */
async function unpacked(bytes: Buffer): Promise<Buffer> {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return await promisify(gunzip)(bytes, { maxOutputLength: MAX_UNPACKED_BYTES });
  } catch (error) {
    if (codeOf(error) === 'ERR_BUFFER_TOO_LARGE') throw new Refusal('too-large', TOO_LARGE);
    throw damaged(msg('server.eventFile.changed'));
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
