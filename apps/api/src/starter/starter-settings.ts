import { join } from 'node:path';
import { z } from 'zod';
import { readJson, writeJson } from './json-file';

/** `erased` marks the erasures that the folder's copies have been through. */
const knownFolderSchema = z.object({ name: z.string(), place: z.string(), erased: z.string() });
export type KnownFolder = z.infer<typeof knownFolderSchema>;

const settingsSchema = z.looseObject({
  port: z.int().min(1).max(65535).optional(),
  folders: z.array(knownFolderSchema).default([]),
  /** The name of the folder that backups are copied to. */
  chosen: z.string().nullable().default(null),
});
type Settings = z.infer<typeof settingsSchema>;

/** What belongs to this computer, and so is in no backup. Only the server that has locked the folder may use it. */
export class StarterSettings {
  private readonly file: string;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(dataFolder: string) {
    this.file = join(dataFolder, 'starter.json');
  }

  async read(): Promise<Settings> {
    return (await readJson(this.file, settingsSchema)) ?? settingsSchema.parse({});
  }

  change(change: (settings: Settings) => Partial<Settings>): Promise<void> {
    const done = this.turn.then(async () => {
      const settings = await this.read();
      await writeJson(this.file, { ...settings, ...change(settings) });
    });
    this.turn = done.catch(() => undefined);
    return done;
  }
}
