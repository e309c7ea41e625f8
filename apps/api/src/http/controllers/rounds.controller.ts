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
import { discardDraft, publishRounds, swapTeams, type Actor } from '@plunge/event';
import { isRehearsal } from '@plunge/tournament';
import { DraftingService } from '../../pairing/drafting.service';
import { BackupsService } from '../../storage/backups/backups.service';
import { Database } from '../../storage/database/database';
import { By } from '../guard';
import { Route } from '../route';

@Controller('api/events/:eventId/rounds')
export class RoundsController {
  constructor(
    private readonly database: Database,
    private readonly drafting: DraftingService,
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
    await this.database.act(by, (transaction) => publishRounds(transaction, body));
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
    return this.database.act(by, (transaction) => swapTeams(transaction, roundId, body));
  }

  @Route('DELETE', ':roundId', { allow: 'organizer', summary: 'Throw a draft away' })
  discard(@By() by: Actor, @Param('roundId') roundId: string): Promise<void> {
    return this.database.act(by, (transaction) => discardDraft(transaction, roundId));
  }
}
