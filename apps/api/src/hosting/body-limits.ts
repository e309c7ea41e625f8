import { Transform } from 'node:stream';
import { MAX_BACKUP_BYTES } from '@plunge/contracts';
import { MAX_FILE_BYTES } from '@plunge/spreadsheets';
import type { preParsingHookHandler, RouteOptions } from 'fastify';
import { Refusal } from '../refusal';
import { JsonSize } from './json-size';

/** A results file travels as base64 inside JSON, beside its teams. */
const LARGE_BODIES: Record<string, number> = {
  '/api/backups/uploads': MAX_BACKUP_BYTES,
  '/api/imports': 2 * MAX_FILE_BYTES,
  '/api/imports/preview': 2 * MAX_FILE_BYTES,
};
/** All that a stranger may send, and too little to be worth counting. */
const SMALL_BYTES = 64 * 1024;
/** Room for 5,000 teams, each with every school and player that it may have. */
const [MOST_CONTAINERS, MOST_VALUES] = [50_000, 600_000];

function excessIn({ bytes, containers, values }: JsonSize, isOpen: boolean): string | undefined {
  if (isOpen && bytes > SMALL_BYTES) return 'This request can be 64 kB at most.';
  if (containers <= MOST_CONTAINERS && values <= MOST_VALUES) return undefined;
  return 'A request can hold 600,000 values at most, in 50,000 lists and objects. An event can have 5,000 teams, and a sheet 2,000 entries.';
}

/** Counts JSON as it arrives, since one body within the limit on bytes could fill the heap once parsed. */
const countJson: preParsingHookHandler = ({ headers, routeOptions }, _reply, payload, done) => {
  if (!headers['transfer-encoding'] && Number(headers['content-length'] ?? 0) <= SMALL_BYTES) return done();
  const isOpen = routeOptions.config.allow === 'anyone';
  if (!isOpen && headers['content-type']?.startsWith('application/octet-stream')) return done();
  const size = new JsonSize();
  const counter = new Transform({
    transform(piece: Buffer, _encoding, next): void {
      const excess = excessIn(size.add(piece), isOpen);
      next(excess ? new Refusal('too-large', `That is too large. ${excess}`) : null, piece);
    },
  });
  // What is left of a refused body is thrown away, so that its sender gets as far as reading the answer.
  counter.on('error', () => payload.unpipe(counter).resume());
  payload.on('error', (error) => counter.destroy(error));
  done(null, payload.pipe(counter));
};

export function limitBody(route: RouteOptions): void {
  route.bodyLimit ??= LARGE_BODIES[route.url];
  route.preParsing = countJson;
}
