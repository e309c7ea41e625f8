import { Controller } from '@nestjs/common';
import type {
  Approvals,
  AwardChange,
  CeremonyStep,
  Created,
  NewAward,
  PaperRatings,
  Places,
  Reveal,
  SeenRating,
  Spread,
  Winners,
} from '@plunge/contracts';
import {
  addAward,
  approveCompliments,
  breakOffCeremony,
  chooseWinners,
  dismissLowRating,
  endCeremony,
  enterPaperRatings,
  goToCeremonyStep,
  removeAward,
  renameAward,
  revealAwards,
  setPlaces,
  setSpread,
  type Actor,
} from '@plunge/event';
import { Database } from '../../storage/database/database';
import { Route } from '../route';

@Controller()
export class AwardsController {
  constructor(private readonly database: Database) {}

  @Route('POST events/{eventId}/awards')
  addAward(by: Actor, body: NewAward): Promise<Created> {
    return this.database.act(by, addAward, body);
  }

  @Route('PATCH events/{eventId}/awards/{awardId}')
  renameAward(by: Actor, awardId: string, body: AwardChange): Promise<void> {
    return this.database.act(by, renameAward, awardId, body);
  }

  @Route('DELETE events/{eventId}/awards/{awardId}')
  removeAward(by: Actor, awardId: string): Promise<void> {
    return this.database.act(by, removeAward, awardId);
  }

  @Route('PUT events/{eventId}/awards/places')
  setPlaces(by: Actor, body: Places): Promise<void> {
    return this.database.act(by, setPlaces, body);
  }

  @Route('PUT events/{eventId}/awards/spread')
  setSpread(by: Actor, body: Spread): Promise<void> {
    return this.database.act(by, setSpread, body);
  }

  @Route('PUT events/{eventId}/awards/{awardId}/winners')
  chooseWinners(by: Actor, awardId: string, body: Winners): Promise<void> {
    return this.database.act(by, chooseWinners, awardId, body);
  }

  @Route('POST events/{eventId}/awards/reveal')
  revealAwards(by: Actor, body: Reveal): Promise<void> {
    return this.database.act(by, revealAwards, body);
  }

  @Route('PUT events/{eventId}/ceremony')
  goToCeremonyStep(by: Actor, step: CeremonyStep): Promise<void> {
    return this.database.act(by, goToCeremonyStep, step);
  }

  @Route('DELETE events/{eventId}/ceremony')
  breakOffCeremony(by: Actor): Promise<void> {
    return this.database.act(by, breakOffCeremony);
  }

  @Route('POST events/{eventId}/ceremony/end')
  endCeremony(by: Actor): Promise<void> {
    return this.database.act(by, endCeremony);
  }

  @Route('PATCH events/{eventId}/matches/{matchId}/ratings')
  enterPaperRatings(by: Actor, matchId: string, body: PaperRatings): Promise<void> {
    return this.database.act(by, enterPaperRatings, matchId, body);
  }

  @Route('POST events/{eventId}/matches/{matchId}/ratings/seen')
  dismissLowRating(by: Actor, matchId: string, body: SeenRating): Promise<void> {
    return this.database.act(by, dismissLowRating, matchId, body);
  }

  @Route('PUT events/{eventId}/compliments')
  approveCompliments(by: Actor, body: Approvals): Promise<void> {
    return this.database.act(by, approveCompliments, body);
  }
}
