import { parentPort, workerData } from 'node:worker_threads';
import { pairSwiss, type SwissInput } from '@plunge/tournament';

parentPort?.postMessage((workerData as SwissInput[]).map((input) => pairSwiss(input)));
