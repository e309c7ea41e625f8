import { Injectable } from '@nestjs/common';
import type { Reveal } from '@plunge/contracts';
import { Database } from '../database/database';
import { found, Refusal } from '../refusal';
import { Award } from './award.entity';

@Injectable()
export class AwardsService {
  constructor(private readonly database: Database) {}

  choose(eventId: string, awardId: string, teamIds: readonly string[]): Promise<void> {
    return this.database.write(eventId, async (transaction) => {
      const { awards, teams } = await transaction.facts();
      if (found(awards.get(awardId), 'award').kind === 'place') {
        throw new Refusal('conflict', 'Places follow the standings. To change one, correct a result.');
      }
      await transaction.update(Award, awardId, {
        teamIds: [...new Set(teamIds)].map((id) => found(teams.get(id), 'team').id),
      });
    });
  }

  reveal(eventId: string, { awardIds, revealed }: Reveal): Promise<void> {
    return this.database.write(eventId, async (transaction) => {
      const { awards } = await transaction.facts();
      for (const id of awardIds)
        await transaction.update(Award, found(awards.get(id), 'award').id, { revealed });
    });
  }
}
