import { Body, Controller } from '@nestjs/common';
import { planSchema, timetableSchema, type Plan, type Timetable } from '@plunge/contracts';
import { applyPlan, setTimetable, type Actor } from '@plunge/event';
import { Database } from '../../storage/database/database';
import { By } from '../guard';
import { Route } from '../route';

@Controller('api/events/:eventId')
export class PlanningController {
  constructor(private readonly database: Database) {}

  @Route('PUT', 'plan', {
    allow: 'organizer',
    summary: 'Set the stages, the tables and the timetable at once',
  })
  apply(@By() by: Actor, @Body({ schema: planSchema }) body: Plan): Promise<void> {
    return this.database.act(by, (transaction) => applyPlan(transaction, body));
  }

  @Route('PUT', 'timetable', { allow: 'organizer', summary: 'Replace the timetable' })
  setTimetable(@By() by: Actor, @Body({ schema: timetableSchema }) body: Timetable): Promise<void> {
    return this.database.act(by, (transaction) => setTimetable(transaction, body));
  }
}
