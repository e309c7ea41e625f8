import { Body, Controller, Param } from '@nestjs/common';
import {
  awardChangeSchema,
  createdSchema,
  newAwardSchema,
  placesSchema,
  revealSchema,
  spreadSchema,
  winnersSchema,
  type AwardChange,
  type Created,
  type NewAward,
  type Places,
  type Reveal,
  type Spread,
  type Winners,
} from '@plunge/contracts';
import {
  addAward,
  chooseWinners,
  removeAward,
  renameAward,
  revealAwards,
  setPlaces,
  setSpread,
  type Actor,
} from '@plunge/event';
import { Database } from '../../storage/database/database';
import { By } from '../guard';
import { Route } from '../route';

@Controller('api/events/:eventId/awards')
export class AwardsController {
  constructor(private readonly database: Database) {}

  @Route('POST', '', { allow: 'organizer', summary: 'Add an award', answer: createdSchema })
  add(@By() by: Actor, @Body({ schema: newAwardSchema }) body: NewAward): Promise<Created> {
    return this.database.act(by, (transaction) => addAward(transaction, body));
  }

  @Route('PATCH', ':awardId', { allow: 'organizer', summary: 'Rename an award' })
  rename(
    @By() by: Actor,
    @Param('awardId') awardId: string,
    @Body({ schema: awardChangeSchema }) body: AwardChange,
  ): Promise<void> {
    return this.database.act(by, (transaction) => renameAward(transaction, awardId, body));
  }

  @Route('DELETE', ':awardId', { allow: 'organizer', summary: 'Remove an award' })
  remove(@By() by: Actor, @Param('awardId') awardId: string): Promise<void> {
    return this.database.act(by, (transaction) => removeAward(transaction, awardId));
  }

  @Route('PUT', 'places', { allow: 'organizer', summary: "Set how many of a division's places get an award" })
  setPlaces(@By() by: Actor, @Body({ schema: placesSchema }) body: Places): Promise<void> {
    return this.database.act(by, (transaction) => setPlaces(transaction, body));
  }

  @Route('PUT', 'spread', {
    allow: 'organizer',
    summary: 'Keep place winners off the shortlists, or let them on',
  })
  setSpread(@By() by: Actor, @Body({ schema: spreadSchema }) body: Spread): Promise<void> {
    return this.database.act(by, (transaction) => setSpread(transaction, body));
  }

  @Route('PUT', ':awardId/winners', { allow: 'organizer', summary: "Choose an award's winners" })
  choose(
    @By() by: Actor,
    @Param('awardId') awardId: string,
    @Body({ schema: winnersSchema }) body: Winners,
  ): Promise<void> {
    return this.database.act(by, (transaction) => chooseWinners(transaction, awardId, body));
  }

  @Route('POST', 'reveal', { allow: 'organizer', summary: 'Show awards to the public, or hide them' })
  reveal(@By() by: Actor, @Body({ schema: revealSchema }) body: Reveal): Promise<void> {
    return this.database.act(by, (transaction) => revealAwards(transaction, body));
  }
}
