import { Body, Controller, Param } from '@nestjs/common';
import {
  draftRequestSchema,
  placingsSchema,
  publicationSchema,
  roundIdsSchema,
  swapSchema,
  type DraftRequest,
  type Placings,
  type Publication,
  type RoundIds,
  type Swap,
} from '@plunge/contracts';
import { isRehearsal } from '@plunge/tournament';
import { By } from '../access/guard';
import { BackupsService } from '../backups/backups.service';
import type { Actor } from '../history/actor';
import { Route } from '../route';
import { DraftingService } from './drafting.service';
import { RoundsService } from './rounds.service';

@Controller('api/events/:eventId/rounds')
export class RoundsController {
  constructor(
    private readonly drafting: DraftingService,
    private readonly rounds: RoundsService,
    private readonly backups: BackupsService,
  ) {}

  @Route('POST', '', {
    allow: 'organizer',
    summary: 'Pair the next rounds, as drafts',
    answer: roundIdsSchema,
  })
  async draft(@By() by: Actor, @Body({ schema: draftRequestSchema }) body: DraftRequest): Promise<RoundIds> {
    return { roundIds: await this.drafting.draft(by, body) };
  }

  @Route('POST', 'publish', { allow: 'organizer', summary: 'Publish drafts' })
  async publish(@By() by: Actor, @Body({ schema: publicationSchema }) body: Publication): Promise<void> {
    await this.rounds.publish(by, body.roundIds, body.seen);
    // A rehearsal's rounds would push the real event's backups off the shelf.
    if (!isRehearsal(by.eventId)) this.backups.afterPublishing();
  }

  @Route('POST', ':roundId/swap', {
    allow: 'organizer',
    summary: 'Swap two teams of a draft',
    answer: placingsSchema,
  })
  async swap(
    @By() by: Actor,
    @Param('roundId') roundId: string,
    @Body({ schema: swapSchema }) body: Swap,
  ): Promise<Placings> {
    return { placings: await this.rounds.swap(by, roundId, body.teamIds) };
  }

  @Route('DELETE', ':roundId', { allow: 'organizer', summary: 'Throw a draft away' })
  discard(@By() by: Actor, @Param('roundId') roundId: string): Promise<void> {
    return this.rounds.discard(by, roundId);
  }
}
