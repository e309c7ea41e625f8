import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Pairing, SwissInput } from '@plunge/tournament';

/** Pairs in a thread of its own, so that phones are answered meanwhile. The thread ends with its job, and holds no memory between rounds. */
export class Pairer {
  constructor(private readonly workerFile: string) {}

  async pair(inputs: readonly SwissInput[]): Promise<Pairing[]> {
    const [pairings] = (await once(new Worker(this.workerFile, { workerData: inputs }), 'message')) as [
      Pairing[],
    ];
    return pairings;
  }
}
