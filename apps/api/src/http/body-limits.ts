import { randomUUID } from 'node:crypto';
import { finished, Transform } from 'node:stream';
import { LIMITS } from '@plunge/contracts';
import { Refusal } from '@plunge/event';
import { msg, type Message } from '@plunge/i18n';
import { MAX_FILE_BYTES } from '@plunge/spreadsheets';
import type { preParsingHookHandler, RouteOptions } from 'fastify';
import { heapWanted$ } from '../heap-room';
import { JsonSize } from '../json-size';

/** Fastify chooses a parser by the body's type alone. So a body that is to stay a stream is given this one, which no caller knows. */
export const STREAMED = `application/x-${randomUUID()}`;

/** A results file travels as base64 inside JSON, beside its teams. */
const LARGE_BODIES: Record<string, number> = {
  '/api/imports': 2 * MAX_FILE_BYTES,
  '/api/imports/preview': 2 * MAX_FILE_BYTES,
};
/** The limit for a route that is open to anyone. A body this small is not counted. */
const SMALL_BYTES = 64 * 1024;
/** A refused body is read to its end, up to this, as a sender who is cut off in mid-flow never sees the refusal. */
const MAX_DISCARDED = 64 * 2 ** 20;
/** Room for 5,000 teams, each with every school and player that it may have. */
const [MAX_CONTAINERS, MAX_VALUES] = [50_000, 600_000];
/** What a large body may take while it is read, checked and saved. The events in memory give way to it. */
const HEAP_A_BYTE = 20;

function excessIn({ bytes, containers, values }: JsonSize, isOpen: boolean): Message | undefined {
  if (isOpen && bytes > SMALL_BYTES) return msg('server.api.openTooLarge');
  if (containers <= MAX_CONTAINERS && values <= MAX_VALUES) return undefined;
  return msg('server.api.tooManyValues');
}

/** Counts JSON as it arrives, since one body within the limit on bytes could fill the heap once parsed. */
function counter(isOpen: boolean): Transform {
  const size = new JsonSize();
  let refusal: Refusal | undefined;
  return new Transform({
    transform(piece: Buffer, _encoding, next): void {
      const excess = excessIn(size.add(piece), isOpen);
      if (!excess) return next(null, piece);
      refusal ??= new Refusal('too-large', excess);
      next(size.bytes > MAX_DISCARDED ? refusal : null);
    },
    flush: (next) => next(refusal),
  });
}

const checkBody: preParsingHookHandler = ({ headers, routeOptions }, _reply, payload, done) => {
  const isBytes = headers['content-type']?.startsWith('application/octet-stream');
  if (isBytes && routeOptions.config.streamed) {
    headers['content-type'] = STREAMED;
    return done();
  }
  const declared = Number(headers['content-length'] ?? 0);
  if (declared <= SMALL_BYTES && !headers['transfer-encoding']) return done();
  const isOpen = routeOptions.config.allow === 'anyone';
  const isFile = routeOptions.config.allow !== 'coach' && isBytes;
  if (declared > Math.max(routeOptions.bodyLimit, isFile ? MAX_FILE_BYTES : 0)) {
    // Fastify refuses it next, by its declared length.
    if (declared > MAX_DISCARDED) done();
    else finished(payload.resume(), () => done());
  } else if (isFile && !isOpen) {
    heapWanted$.next(Math.min(declared, MAX_FILE_BYTES) * HEAP_A_BYTE);
    done();
  } else {
    if (!isOpen) heapWanted$.next(declared * HEAP_A_BYTE);
    const counted = counter(isOpen);
    // A sender who breaks off must end the count too.
    payload.on('error', (error) => counted.destroy(error));
    done(
      null,
      payload.pipe(counted).on('error', () => payload.resume()),
    );
  }
};

export function limitBody(route: RouteOptions): void {
  route.bodyLimit ??= route.config?.allow === 'coach' ? LIMITS.coachBodyBytes : LARGE_BODIES[route.url];
  route.preParsing = checkBody;
}
