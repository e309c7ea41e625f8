import { Body, Controller, Param } from '@nestjs/common';
import {
  monitorChangeSchema,
  newMonitorsSchema,
  type MonitorChange,
  type NewMonitors,
} from '@plunge/contracts';
import { By } from '../access/guard';
import type { Actor } from '../history/actor';
import { Route } from '../route';
import { MonitorsService } from './monitors.service';

@Controller('api/events/:eventId/monitors')
export class MonitorsController {
  constructor(private readonly monitors: MonitorsService) {}

  @Route('POST', '', { allow: 'organizer', summary: 'Add monitors' })
  add(@By() by: Actor, @Body({ schema: newMonitorsSchema }) body: NewMonitors): Promise<void> {
    return this.monitors.add(by, body);
  }

  @Route('PATCH', ':monitorId', { allow: 'organizer', summary: "Change a monitor's name or schools" })
  change(
    @By() by: Actor,
    @Param('monitorId') monitorId: string,
    @Body({ schema: monitorChangeSchema }) body: MonitorChange,
  ): Promise<void> {
    return this.monitors.change(by, monitorId, body);
  }

  @Route('DELETE', ':monitorId', { allow: 'organizer', summary: 'Remove a monitor who has had no match' })
  remove(@By() by: Actor, @Param('monitorId') monitorId: string): Promise<void> {
    return this.monitors.remove(by, monitorId);
  }
}
