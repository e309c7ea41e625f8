import { Injectable } from '@nestjs/common';
import type { AwardChange, Created, NewAward, Places, Reveal, Spread } from '@plunge/contracts';
import { Database } from '../database/database';
import type { Actor } from '../history/actor';
import { found, Refusal } from '../refusal';
import { Award } from './award.entity';
import { newAward, placeAwards } from './default-awards';
import { setRevealed } from './reveal';
import { restsOnHiddenResults } from './winners';

const MOST_CHOSEN_AWARDS = 200;

@Injectable()
export class AwardsService {
  constructor(private readonly database: Database) {}

  add(by: Actor, award: NewAward): Promise<Created> {
    return this.database.act(by, async (transaction) => {
      const { awards, divisions } = await transaction.facts();
      if (award.divisionId !== null) found(divisions.get(award.divisionId), 'division');
      const chosen = awards.where('place', null);
      if (chosen.length >= MOST_CHOSEN_AWARDS)
        throw new Refusal(
          'too-large',
          `An event can have ${MOST_CHOSEN_AWARDS} awards at most, besides its places.`,
        );
      const row = newAward(award, (chosen.at(-1)?.position ?? 0) + 1);
      transaction.note(`Added the award ${award.title}.`);
      await transaction.insert(Award, [row]);
      return { id: row.id };
    });
  }

  rename(by: Actor, awardId: string, { title }: AwardChange): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const award = found((await transaction.facts()).awards.get(awardId), 'award');
      transaction.note(`Renamed the award ${award.title} to ${title}.`);
      await transaction.update(Award, awardId, { title });
    });
  }

  remove(by: Actor, awardId: string): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const award = found((await transaction.facts()).awards.get(awardId), 'award');
      if (award.kind === 'place')
        throw new Refusal('conflict', 'To give fewer places, change the number of places.');
      transaction.note(`Removed the award ${award.title}.`);
      await transaction.remove(Award, [award]);
    });
  }

  setPlaces(by: Actor, { divisionId, count }: Places): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const { awards, divisions } = await transaction.facts();
      const { name } = found(divisions.get(divisionId), 'division');
      const places = awards.where('divisionId', divisionId).filter(({ kind }) => kind === 'place');
      transaction.note(`Set the number of places with an award in ${name} to ${count}.`);
      await transaction.remove(Award, places.slice(count));
      await transaction.insert(Award, placeAwards(divisionId, count).slice(places.length));
    });
  }

  setSpread(by: Actor, { spread }: Spread): Promise<void> {
    return this.database.act(by, async (transaction) => {
      transaction.note(
        spread ? 'Kept place winners off the shortlists.' : 'Let place winners onto the shortlists.',
      );
      await transaction.updateEvent({ spreadAwards: spread });
    });
  }

  choose(by: Actor, awardId: string, teamIds: readonly string[]): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const { awards, teams } = await transaction.facts();
      const award = found(awards.get(awardId), 'award');
      if (award.kind === 'place')
        throw new Refusal('conflict', 'Places follow the standings. To change one, correct a result.');
      const winners = [...new Set(teamIds)].map((id) => found(teams.get(id), 'team'));
      const outsider = winners.find(
        ({ id, divisionId }) =>
          (award.divisionId ?? divisionId) !== divisionId && !award.teamIds.includes(id),
      );
      if (outsider)
        throw new Refusal('conflict', `${outsider.name} is not in the division that ${award.title} is for.`);
      transaction.note(`Chose the winners of ${award.title}.`);
      await transaction.update(Award, awardId, { teamIds: winners.map(({ id }) => id) });
    });
  }

  reveal(by: Actor, { awardIds, revealed }: Reveal): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const facts = await transaction.facts();
      const awards = [...new Set(awardIds)].map((id) => found(facts.awards.get(id), 'award'));
      if (revealed && awards.length > 1 && awards.some((award) => restsOnHiddenResults(facts, award))) {
        throw new Refusal(
          'conflict',
          'These places would give away hidden results. Reveal them one at a time or in the ceremony, or show all results first.',
        );
      }
      transaction.note(
        `${revealed ? 'Revealed' : 'Hid'} ${awards.length === 1 ? 'an award' : `${awards.length} awards`}.`,
      );
      for (const { id } of awards) await setRevealed(transaction, facts, id, revealed);
    });
  }
}
