import { Body, Controller, Param } from '@nestjs/common';
import {
  monitorChangeSchema,
  newMonitorsSchema,
  type MonitorChange,
  type NewMonitors,
} from '@plunge/contracts';
import { addMonitors, editMonitor, removeMonitor, type Actor } from '@plunge/event';
import { Database } from '../../storage/database/database';
import { By } from '../guard';
import { Route } from '../route';

@Controller('api/events/:eventId/monitors')
export class MonitorsController {
  constructor(private readonly database: Database) {}

  @Route('POST', '', { allow: 'organizer', summary: 'Add monitors' })
  add(@By() by: Actor, @Body({ schema: newMonitorsSchema }) body: NewMonitors): Promise<void> {
    return this.database.act(by, (transaction) => addMonitors(transaction, body));
  }

  @Route('PATCH', ':monitorId', { allow: 'organizer', summary: "Change a monitor's name or schools" })
  change(
    @By() by: Actor,
    @Param('monitorId') monitorId: string,
    @Body({ schema: monitorChangeSchema }) body: MonitorChange,
  ): Promise<void> {
    return this.database.act(by, (transaction) => editMonitor(transaction, monitorId, body));
  }

  @Route('DELETE', ':monitorId', { allow: 'organizer', summary: 'Remove a monitor who has had no match' })
  remove(@By() by: Actor, @Param('monitorId') monitorId: string): Promise<void> {
    return this.database.act(by, (transaction) => removeMonitor(transaction, monitorId));
  }
}
