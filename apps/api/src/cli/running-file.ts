// How a second double click finds the console that the first one started.
import { join } from 'node:path';
import { starterLinkSchema, type NewStarterLink } from '@plunge/contracts';
import { z } from 'zod';
import { rm } from '../retrying-fs';
import { readJson, writeJson } from '../starter/json-file';

const ANSWER_WITHIN_MS = 5_000;

const runningSchema = z.object({ origin: z.string(), key: z.string(), program: z.string() });
type Running = z.infer<typeof runningSchema>;

function fileIn(dataFolder: string): string {
  return join(dataFolder, 'running.json');
}

export function noteRunning(dataFolder: string, running: Running): Promise<void> {
  return writeJson(fileIn(dataFolder), running);
}

export function forgetRunning(dataFolder: string): Promise<void> {
  return rm(fileIn(dataFolder), { force: true });
}

/** Nothing, while the console is still starting or already stopping. */
export async function askRunning(
  dataFolder: string,
  link: NewStarterLink,
): Promise<{ url: string; program: string } | undefined> {
  try {
    const running = await readJson(fileIn(dataFolder), runningSchema);
    if (!running) return undefined;
    const answer = await fetch(`${running.origin}/api/starter/links`, {
      method: 'POST',
      headers: { authorization: `Bearer ${running.key}`, 'content-type': 'application/json' },
      body: JSON.stringify(link),
      signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
    });
    const { path } = starterLinkSchema.parse(await answer.json());
    return { url: running.origin + path, program: running.program };
  } catch {
    return undefined;
  }
}
