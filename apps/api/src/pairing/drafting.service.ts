import { Injectable } from '@nestjs/common';
import type { DraftRequest, Publication, RoundIds } from '@plunge/contracts';
import { jobsFor, publishRounds, Refusal, saveDrafts, swissInputs, type Actor } from '@plunge/event';
import { msg } from '@plunge/i18n';
import { isRehearsal } from '@plunge/tournament';
import { AutomaticBackups } from '../storage/backups/automatic-backups';
import { Database } from '../storage/database/database';
import { Pairer } from './pairer';

const TRIES = 8;

@Injectable()
export class DraftingService {
  constructor(
    private readonly database: Database,
    private readonly pairer: Pairer,
    private readonly backups: AutomaticBackups,
  ) {}

  /** Drafts the rounds that do not exist yet, and gives the ids of all that were asked for. */
  async draft(by: Actor, request: DraftRequest): Promise<RoundIds> {
    for (let tries = 0; tries < TRIES; tries++) {
      const jobs = jobsFor(await this.database.facts(by.eventId), request);
      const inputs = swissInputs(jobs);
      const pairings = inputs.length > 0 ? await this.pairer.pair(inputs) : [];
      const roundIds = await this.database.act(by, saveDrafts, request, jobs, pairings);
      if (roundIds) return { roundIds };
    }
    throw new Refusal('conflict', msg('server.resultsKeptComing'));
  }

  async publish(by: Actor, publication: Publication): Promise<void> {
    await this.database.act(by, publishRounds, publication);
    // Only so many backups are kept, and a rehearsal's rounds would push out the real event's.
    if (!isRehearsal(by.eventId)) this.backups.afterPublishing(by.eventId);
  }
}
