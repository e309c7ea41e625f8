import { Injectable } from '@nestjs/common';
import type { DraftRequest } from '@plunge/contracts';
import { jobsFor, Refusal, saveDrafts, swissInputs, type Actor } from '@plunge/event';
import { Database } from '../storage/database/database';
import { Pairer } from './pairer';

const TRIES = 8;

@Injectable()
export class DraftingService {
  constructor(
    private readonly database: Database,
    private readonly pairer: Pairer,
  ) {}

  /** Drafts the rounds that do not exist yet, and gives the ids of all that were asked for. */
  async draft(by: Actor, request: DraftRequest): Promise<string[]> {
    for (let tries = 0; tries < TRIES; tries++) {
      const jobs = jobsFor(await this.database.facts(by.eventId), request);
      const inputs = swissInputs(jobs);
      const pairings = inputs.length > 0 ? await this.pairer.pair(inputs) : [];
      const ids = await this.database.act(by, (transaction) =>
        saveDrafts(transaction, request, jobs, pairings),
      );
      if (ids) return ids;
    }
    throw new Refusal(
      'conflict',
      'Results kept coming in while the round was being paired. Try again in a moment.',
    );
  }
}
