// Running out of heap ends the process and every event with it, so large work is weighed before it begins.
import { getHeapStatistics } from 'node:v8';
import { Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';
import { Subject } from 'rxjs';

const MB = 2 ** 20;
/** V8 counts the young generation in its limit, though nothing stays there. */
const YOUNG_BYTES = 48 * MB;
/** What a server with no event holds. */
const PROGRAM_BYTES = 64 * MB;
/** The rest is for requests, snapshots and garbage. */
const SHARE_FOR_EVENTS = 0.7;

function oldSpaceBytes(): number {
  const options = [process.env['NODE_OPTIONS'], ...process.execArgv].join(' ');
  const asked = [...options.matchAll(/--max[-_]old[-_]space[-_]size=(\d+)/g)].at(-1)?.[1];
  return Number(asked) * MB || getHeapStatistics().heap_size_limit - YOUNG_BYTES;
}

/** How many bytes of the heap all events together may take. Every cache's size is a share of it. */
export function heapRoom(): number {
  return Math.max(2 * MB, Math.floor((oldSpaceBytes() - PROGRAM_BYTES) * SHARE_FOR_EVENTS));
}

/** The bytes that some work is about to take. Caches give way to it. */
export const heapWanted$ = new Subject<number>();

/** Makes room for work that is over within one request, and refuses it if it would not fit even then. */
export function checkHeapRoom(neededBytes: number, what: 'results' | 'eventFile' | 'wholeEvent'): void {
  if (neededBytes > getHeapStatistics().heap_size_limit) throw tooLarge(what, neededBytes);
  heapWanted$.next(neededBytes);
}

/** Refuses an event that could not stay in memory. One that is growing must leave room for the scores still to come. */
export function checkEventFits(heapBytes: number, isGrowing: boolean): void {
  const needed = isGrowing ? heapBytes / 0.9 : heapBytes;
  if (needed > heapRoom())
    throw tooLarge(isGrowing ? 'growth' : 'event', needed / SHARE_FOR_EVENTS + PROGRAM_BYTES);
}

function tooLarge(what: 'results' | 'eventFile' | 'wholeEvent' | 'event' | 'growth', bytes: number): Refusal {
  const megabytes = Math.ceil(bytes / MB);
  const remedy = msg('server.memory.remedy', { option: String(2 ** Math.ceil(Math.log2(megabytes))) });
  return new Refusal('too-large', msg(`server.memory.${what}`, { megabytes, remedy }));
}
