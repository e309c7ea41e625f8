import { Injectable } from '@nestjs/common';
import type { Reveal } from '@plunge/contracts';
import { Database } from '../database/database';
import type { Actor } from '../history/actor';
import { found, Refusal } from '../refusal';
import { Award } from './award.entity';

@Injectable()
export class AwardsService {
  constructor(private readonly database: Database) {}

  choose(by: Actor, awardId: string, teamIds: readonly string[]): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const { awards, teams } = await transaction.facts();
      if (found(awards.get(awardId), 'award').kind === 'place') {
        throw new Refusal('conflict', 'Places follow the standings. To change one, correct a result.');
      }
      transaction.note(`Chose the winners of ${awards.get(awardId)?.title}.`);
      await transaction.update(Award, awardId, {
        teamIds: [...new Set(teamIds)].map((id) => found(teams.get(id), 'team').id),
      });
    });
  }

  reveal(by: Actor, { awardIds, revealed }: Reveal): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const { awards } = await transaction.facts();
      transaction.note(
        `${revealed ? 'Revealed' : 'Hid'} ${awardIds.length === 1 ? 'an award' : `${awardIds.length} awards`}.`,
      );
      for (const id of awardIds)
        await transaction.update(Award, found(awards.get(id), 'award').id, { revealed });
    });
  }
}
