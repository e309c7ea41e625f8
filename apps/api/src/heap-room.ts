import { getHeapStatistics } from 'node:v8';
import { Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';

/** Refuses work that would not fit, since running out of heap ends the process and every event with it. */
export function checkHeapRoom(neededBytes: number, what: 'results' | 'eventFile'): void {
  if (neededBytes <= getHeapStatistics().heap_size_limit) return;
  throw new Refusal(
    'too-large',
    msg(`server.memory.${what}`, { megabytes: Math.ceil(neededBytes / 2 ** 20) }),
  );
}
