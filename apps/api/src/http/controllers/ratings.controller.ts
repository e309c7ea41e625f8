import { Body, Controller, Param } from '@nestjs/common';
import {
  approvalsSchema,
  paperRatingsSchema,
  seenRatingSchema,
  type Approvals,
  type PaperRatings,
  type SeenRating,
} from '@plunge/contracts';
import { approveCompliments, dismissLowRating, enterPaperRatings, type Actor } from '@plunge/event';
import { Database } from '../../storage/database/database';
import { By } from '../guard';
import { Route } from '../route';

@Controller('api/events/:eventId')
export class RatingsController {
  constructor(private readonly database: Database) {}

  @Route('PATCH', 'matches/:matchId/ratings', {
    allow: 'organizer',
    summary: "Enter a match's ratings from paper",
  })
  enter(
    @By() by: Actor,
    @Param('matchId') matchId: string,
    @Body({ schema: paperRatingsSchema }) body: PaperRatings,
  ): Promise<void> {
    return this.database.act(by, (transaction) => enterPaperRatings(transaction, matchId, body));
  }

  @Route('POST', 'matches/:matchId/ratings/seen', {
    allow: 'organizer',
    summary: 'Dismiss the alert about a very low rating',
  })
  dismiss(
    @By() by: Actor,
    @Param('matchId') matchId: string,
    @Body({ schema: seenRatingSchema }) body: SeenRating,
  ): Promise<void> {
    return this.database.act(by, (transaction) => dismissLowRating(transaction, matchId, body));
  }

  @Route('PUT', 'compliments', { allow: 'organizer', summary: 'Approve compliments for certificates' })
  approve(@By() by: Actor, @Body({ schema: approvalsSchema }) body: Approvals): Promise<void> {
    return this.database.act(by, (transaction) => approveCompliments(transaction, body));
  }
}
