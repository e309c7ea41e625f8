import { parentPort } from 'node:worker_threads';
import { pairSwiss, type SwissInput } from '@plunge/tournament';

parentPort?.on('message', (inputs: SwissInput[]) =>
  parentPort?.postMessage(inputs.map((input) => pairSwiss(input))),
);
