import { Worker } from 'node:worker_threads';
import type { ErrorCode } from '@plunge/contracts';
import { Refusal } from '@plunge/event';
import type { Message } from '@plunge/i18n';
import { runJob, type Jobs } from './backup-jobs';

/** Starting the thread costs more than saving a small event, so it waits this long for another job. */
const LINGER_MS = 10_000;

/** An error as plain data. Sent between threads as it is, it would lose its class and its code. */
interface Fault {
  name: string;
  message: string;
  stack?: string;
  code?: string;
  said?: Message;
}

export interface JobAnswer {
  id: number;
  result?: unknown;
  fault?: Fault;
}

export function packed(error: unknown): Fault {
  const { name, message, stack, code } = error as NodeJS.ErrnoException;
  return { name, message, stack, code, said: error instanceof Refusal ? error.said : undefined };
}

function unpacked({ said, ...fault }: Fault): Error {
  return said ? new Refusal(fault.code as ErrorCode, said) : Object.assign(new Error(), fault);
}

interface Running {
  worker: Worker;
  waiting: Map<number, { resolve(result: unknown): void; reject(error: unknown): void }>;
  ending?: NodeJS.Timeout;
}

/** Runs jobs in a thread of their own, so that phones are answered meanwhile. The thread soon ends, and its memory is freed. */
export class BackupThread {
  private running?: Running;
  private count = 0;

  /** With no file, jobs run in the calling thread. That suits a command, which has nobody else to answer. */
  constructor(private readonly workerFile?: string) {}

  run<Name extends keyof Jobs>(name: Name, ...args: Parameters<Jobs[Name]>): ReturnType<Jobs[Name]> {
    if (!this.workerFile) return runJob({ name, args }) as ReturnType<Jobs[Name]>;
    const { worker, waiting, ending } = (this.running ??= this.start(this.workerFile));
    clearTimeout(ending);
    return new Promise((resolve, reject) => {
      const id = this.count++;
      worker.postMessage({ id, name, args });
      waiting.set(id, { resolve, reject });
    }) as ReturnType<Jobs[Name]>;
  }

  async stop(): Promise<void> {
    const { worker, ending } = this.running ?? {};
    this.running = undefined;
    clearTimeout(ending);
    await worker?.terminate();
  }

  private start(file: string): Running {
    const running: Running = { worker: new Worker(file), waiting: new Map() };
    const { worker, waiting } = running;
    const failAll = (error: unknown): void => {
      if (this.running === running) this.running = undefined;
      clearTimeout(running.ending);
      for (const job of waiting.values()) job.reject(error);
    };
    worker.on('message', ({ id, result, fault }: JobAnswer) => {
      if (fault) waiting.get(id)?.reject(unpacked(fault));
      else waiting.get(id)?.resolve(result);
      waiting.delete(id);
      if (waiting.size === 0 && this.running === running)
        running.ending = setTimeout(() => void this.stop(), LINGER_MS);
    });
    // Not translated: it is for the log.
    worker.on('error', failAll).on('exit', () => failAll(new Error('The thread for backups has ended.')));
    return running;
  }
}
