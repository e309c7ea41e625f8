import { join } from 'node:path';
import { z } from 'zod';
import { readJson, writeJson } from './json-file';

const settingsSchema = z.looseObject({ port: z.int().min(1).max(65535).optional() });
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
