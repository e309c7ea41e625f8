import { Injectable } from '@nestjs/common';
import type { Effects } from '@plunge/contracts';
import { Database } from '../database/database';
import type { Actor } from '../history/actor';
import type { Correction } from './corrections';
import { effectsOf } from './effects';

@Injectable()
export class ResultsService {
  constructor(private readonly database: Database) {}

  save(by: Actor, correction: Correction): Promise<void> {
    return this.database.act(by, (transaction) => correction(transaction, by.organizerId));
  }

  /** Runs the very write that saving would, so the preview cannot differ from the outcome. */
  async preview(by: Actor, correction: Correction): Promise<Effects> {
    return effectsOf(
      await this.database.preview(by.eventId, (transaction) => correction(transaction, by.organizerId)),
    );
  }
}
