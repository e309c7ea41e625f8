import { Body, Controller, Param } from '@nestjs/common';
import {
  createdSchema,
  newProjectorSchema,
  projectorChangeSchema,
  showChangeSchema,
  type Created,
  type NewProjector,
  type ProjectorChange,
  type ShowChange,
} from '@plunge/contracts';
import { By } from '../access/guard';
import type { Actor } from '../history/actor';
import { Route } from '../route';
import { ShowService } from './show.service';

@Controller('api/events/:eventId')
export class ShowController {
  constructor(private readonly show: ShowService) {}

  @Route('PATCH', 'show', { allow: 'organizer', summary: "Hide or show results, and the Wi-Fi's password" })
  change(@By() by: Actor, @Body({ schema: showChangeSchema }) body: ShowChange): Promise<void> {
    return this.show.change(by, body);
  }

  @Route('POST', 'projectors', { allow: 'organizer', summary: 'Name a projector', answer: createdSchema })
  async add(@By() by: Actor, @Body({ schema: newProjectorSchema }) body: NewProjector): Promise<Created> {
    return { id: await this.show.addProjector(by, body.name) };
  }

  @Route('PATCH', 'projectors/:projectorId', { allow: 'organizer', summary: 'Steer a projector' })
  steer(
    @By() by: Actor,
    @Param('projectorId') projectorId: string,
    @Body({ schema: projectorChangeSchema }) body: ProjectorChange,
  ): Promise<void> {
    return this.show.steer(by, projectorId, body);
  }

  @Route('DELETE', 'projectors/:projectorId', { allow: 'organizer', summary: 'Remove a projector' })
  remove(@By() by: Actor, @Param('projectorId') projectorId: string): Promise<void> {
    return this.show.removeProjector(by, projectorId);
  }
}
