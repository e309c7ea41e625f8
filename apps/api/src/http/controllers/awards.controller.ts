import { Controller } from '@nestjs/common';
import type {
  Approvals,
  AwardChange,
  CeremonyStep,
  Created,
  DeskPackets,
  NewAward,
  PacketQuery,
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
  deskPackets,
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

  @Route('GET ~/packets')
  packets({ eventId }: Actor, query: PacketQuery): Promise<DeskPackets> {
    return this.database.query(eventId, deskPackets, query);
  }

  @Route('POST ~/awards')
  addAward(by: Actor, body: NewAward): Promise<Created> {
    return this.database.act(by, addAward, body);
  }

  @Route('PATCH ~/awards/{awardId}')
  renameAward(by: Actor, awardId: string, body: AwardChange): Promise<void> {
    return this.database.act(by, renameAward, awardId, body);
  }

  @Route('DELETE ~/awards/{awardId}')
  removeAward(by: Actor, awardId: string): Promise<void> {
    return this.database.act(by, removeAward, awardId);
  }

  @Route('PUT ~/awards/places')
  setPlaces(by: Actor, body: Places): Promise<void> {
    return this.database.act(by, setPlaces, body);
  }

  @Route('PUT ~/awards/spread')
  setSpread(by: Actor, body: Spread): Promise<void> {
    return this.database.act(by, setSpread, body);
  }

  @Route('PUT ~/awards/{awardId}/winners')
  chooseWinners(by: Actor, awardId: string, body: Winners): Promise<void> {
    return this.database.act(by, chooseWinners, awardId, body);
  }

  @Route('POST ~/awards/reveal')
  revealAwards(by: Actor, body: Reveal): Promise<void> {
    return this.database.act(by, revealAwards, body);
  }

  @Route('PUT ~/ceremony')
  goToCeremonyStep(by: Actor, step: CeremonyStep): Promise<void> {
    return this.database.act(by, goToCeremonyStep, step);
  }

  @Route('DELETE ~/ceremony')
  breakOffCeremony(by: Actor): Promise<void> {
    return this.database.act(by, breakOffCeremony);
  }

  @Route('POST ~/ceremony/end')
  endCeremony(by: Actor): Promise<void> {
    return this.database.act(by, endCeremony);
  }

  @Route('PATCH ~/matches/{matchId}/ratings')
  enterPaperRatings(by: Actor, matchId: string, body: PaperRatings): Promise<void> {
    return this.database.act(by, enterPaperRatings, matchId, body);
  }

  @Route('POST ~/matches/{matchId}/ratings/seen')
  dismissLowRating(by: Actor, matchId: string, body: SeenRating): Promise<void> {
    return this.database.act(by, dismissLowRating, matchId, body);
  }

  @Route('PUT ~/compliments')
  approveCompliments(by: Actor, body: Approvals): Promise<void> {
    return this.database.act(by, approveCompliments, body);
  }
}
