import { Body, Controller } from '@nestjs/common';
import { planSchema, timetableSchema, type Plan, type Timetable } from '@plunge/contracts';
import { By } from '../access/guard';
import type { Actor } from '../history/actor';
import { Route } from '../route';
import { PlanningService } from './planning.service';

@Controller('api/events/:eventId')
export class PlanningController {
  constructor(private readonly planning: PlanningService) {}

  @Route('PUT', 'plan', {
    allow: 'organizer',
    summary: 'Set the stages, the tables and the timetable at once',
  })
  apply(@By() by: Actor, @Body({ schema: planSchema }) body: Plan): Promise<void> {
    return this.planning.apply(by, body);
  }

  @Route('PUT', 'timetable', { allow: 'organizer', summary: 'Replace the timetable' })
  setTimetable(@By() by: Actor, @Body({ schema: timetableSchema }) body: Timetable): Promise<void> {
    return this.planning.setTimetable(by, body);
  }
}
