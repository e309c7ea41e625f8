import { join } from 'node:path';
import { Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';
import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { readFile, rename, writeFile } from '../../retrying-fs';
import type { PrivacyRecord } from '../entities/privacy-record';
import { codeOf } from '../sql/faults';
import { PrivacyRecords } from './privacy-records';

const recordsSchema = z.array(
  z.looseObject({
    id: z.string(),
    erasedAt: z.number().nullable(),
    deleted: z.boolean(),
    slug: z.string().nullable(),
    endedSlugs: z.array(z.string()),
    tableCodes: z.record(z.string(), z.string()),
    removedOrganizerIds: z.array(z.string()),
    lastOrganizerIds: z.array(z.string()).nullable().default(null),
  }),
);

/** For SQLite: a file of its own, which outlasts a database that is ruined or replaced by hand. */
export class PrivacyFile extends PrivacyRecords {
  private readonly file: string;

  constructor(dataFolder: string) {
    super();
    this.file = join(dataFolder, 'privacy.json');
  }

  async all(): Promise<PrivacyRecord[]> {
    try {
      return recordsSchema.parse(JSON.parse(await readFile(this.file, 'utf8')));
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return [];
      if (codeOf(error)) throw error;
      throw new Refusal('conflict', msg('server.privacyFileDamaged'));
    }
  }

  protected async save(_manager: EntityManager, record: PrivacyRecord): Promise<void> {
    const records = [...(await this.all()).filter(({ id }) => id !== record.id), record];
    await writeFile(`${this.file}.new`, JSON.stringify(records), { mode: 0o600, flush: true });
    await rename(`${this.file}.new`, this.file);
  }
}
