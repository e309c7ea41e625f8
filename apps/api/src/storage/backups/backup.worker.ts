import { parentPort } from 'node:worker_threads';
import { runJob, type JobCall } from './backup-jobs';
import { packed, type JobAnswer } from './backup-thread';

parentPort?.on('message', ({ id, ...call }: JobCall & { id: number }) => {
  const answer = (outcome: JobAnswer): void => parentPort?.postMessage(outcome);
  runJob(call).then(
    (result) => answer({ id, result }),
    (error: unknown) => answer({ id, fault: packed(error) }),
  );
});
