import { Controller } from '@nestjs/common';
import type { EventSummary, MeetingProposal, NewMeeting } from '@plunge/contracts';
import type { Actor } from '@plunge/event';
import { MeetingsService } from '../../meetings/meetings.service';
import { Route } from '../route';

@Controller()
export class MeetingsController {
  constructor(private readonly meetings: MeetingsService) {}

  @Route('GET ~/next-meeting')
  propose(by: Actor): Promise<MeetingProposal> {
    return this.meetings.propose(by);
  }

  @Route('POST ~/next-meeting')
  make(by: Actor, body: NewMeeting): Promise<EventSummary> {
    return this.meetings.make(by, body);
  }
}
