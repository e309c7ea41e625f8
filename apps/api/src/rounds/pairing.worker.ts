import { parentPort, workerData } from 'node:worker_threads';
import { pairSwiss } from '@plunge/tournament';
import type { PairingInput } from './drafts';

parentPort?.postMessage((workerData as PairingInput[]).map((input) => pairSwiss(input)));
