import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { OnModuleDestroy } from '@nestjs/common';
import type { Pairing, SwissInput } from '@plunge/tournament';

/** Starting a thread costs more than pairing a small field, so one waits this long for another job. */
const LINGER_MS = 2000;

/** Pairs in a thread of its own, so that phones are answered meanwhile. The thread soon ends, and holds no memory between rounds. */
export class Pairer implements OnModuleDestroy {
  private idle?: { worker: Worker; ending: NodeJS.Timeout };

  constructor(private readonly workerFile: string) {}

  async pair(inputs: readonly SwissInput[]): Promise<Pairing[]> {
    const worker = this.takeIdle() ?? new Worker(this.workerFile);
    worker.postMessage(inputs);
    const [pairings] = (await once(worker, 'message')) as [Pairing[]];
    this.endIdle();
    this.idle = { worker, ending: setTimeout(() => this.endIdle(), LINGER_MS) };
    return pairings;
  }

  onModuleDestroy(): void {
    this.endIdle();
  }

  private endIdle(): void {
    void this.takeIdle()?.terminate();
  }

  private takeIdle(): Worker | undefined {
    const { worker, ending } = this.idle ?? {};
    clearTimeout(ending);
    this.idle = undefined;
    return worker;
  }
}
