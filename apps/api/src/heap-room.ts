import { getHeapStatistics } from 'node:v8';
import { Refusal } from '@plunge/event';

/** Refuses work that would not fit, since running out of heap ends the process and every event with it. */
export function checkHeapRoom(neededBytes: number, what: string): void {
  if (neededBytes <= getHeapStatistics().heap_size_limit) return;
  const needed = Math.ceil(neededBytes / 2 ** 20).toLocaleString('en-US');
  throw new Refusal(
    'too-large',
    `${what} is past the limit of the memory that the console has here. It could take ${needed} MB.`,
  );
}
