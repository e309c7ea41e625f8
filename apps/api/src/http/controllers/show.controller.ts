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
import { addProjector, changeShow, removeProjector, steerProjector, type Actor } from '@plunge/event';
import { Database } from '../../storage/database/database';
import { By } from '../guard';
import { Route } from '../route';

@Controller('api/events/:eventId')
export class ShowController {
  constructor(private readonly database: Database) {}

  @Route('PATCH', 'show', { allow: 'organizer', summary: "Hide or show results, and the Wi-Fi's password" })
  change(@By() by: Actor, @Body({ schema: showChangeSchema }) body: ShowChange): Promise<void> {
    return this.database.act(by, (transaction) => changeShow(transaction, body));
  }

  @Route('POST', 'projectors', { allow: 'organizer', summary: 'Name a projector', answer: createdSchema })
  async add(@By() by: Actor, @Body({ schema: newProjectorSchema }) body: NewProjector): Promise<Created> {
    return this.database.act(by, (transaction) => addProjector(transaction, body));
  }

  @Route('PATCH', 'projectors/:projectorId', { allow: 'organizer', summary: 'Steer a projector' })
  steer(
    @By() by: Actor,
    @Param('projectorId') projectorId: string,
    @Body({ schema: projectorChangeSchema }) body: ProjectorChange,
  ): Promise<void> {
    return this.database.act(by, (transaction) => steerProjector(transaction, projectorId, body));
  }

  @Route('DELETE', 'projectors/:projectorId', { allow: 'organizer', summary: 'Remove a projector' })
  remove(@By() by: Actor, @Param('projectorId') projectorId: string): Promise<void> {
    return this.database.act(by, (transaction) => removeProjector(transaction, projectorId));
  }
}
