import { Controller } from '@nestjs/common';
import type {
  ClockAction,
  DraftRequest,
  LateMatch,
  LateSeat,
  Placings,
  Publication,
  RoundIds,
  Swap,
} from '@plunge/contracts';
import { addLateMatch, discardDraft, swapTeams, type Actor } from '@plunge/event';
import { Watchdog } from '../../live/watchdog';
import { DraftingService } from '../../pairing/drafting.service';
import { Database } from '../../storage/database/database';
import { Route } from '../route';

@Controller()
export class RoundsController {
  constructor(
    private readonly database: Database,
    private readonly watchdog: Watchdog,
    private readonly drafting: DraftingService,
  ) {}

  @Route('POST ~/rounds')
  draft(by: Actor, body: DraftRequest): Promise<RoundIds> {
    return this.drafting.draft(by, body);
  }

  @Route('POST ~/rounds/publish')
  publish(by: Actor, body: Publication): Promise<void> {
    return this.drafting.publish(by, body);
  }

  @Route('POST ~/rounds/{roundId}/swap')
  swapTeams(by: Actor, roundId: string, body: Swap): Promise<Placings> {
    return this.database.act(by, swapTeams, roundId, body);
  }

  @Route('DELETE ~/rounds/{roundId}')
  discardDraft(by: Actor, roundId: string): Promise<void> {
    return this.database.act(by, discardDraft, roundId);
  }

  @Route('POST ~/rounds/{roundId}/matches')
  addLateMatch(by: Actor, roundId: string, body: LateMatch): Promise<LateSeat> {
    return this.database.act(by, addLateMatch, roundId, body);
  }

  @Route('POST ~/clock')
  workClock(by: Actor, body: ClockAction): Promise<void> {
    return this.watchdog.workClock(by, body);
  }
}
