import { Body, Controller } from '@nestjs/common';
import { ApiBody } from '@nestjs/swagger';
import {
  erasurePreviewSchema,
  erasureRequestSchema,
  erasureSchema,
  type Erasure,
  type ErasurePreview,
  type ErasureRequest,
} from '@plunge/contracts';
import type { Actor } from '@plunge/event';
import { ErasureService } from '../../storage/backups/erasure.service';
import { By } from '../guard';
import { Route } from '../route';

@Controller('api/events/:eventId')
export class ErasureController {
  constructor(private readonly erasure: ErasureService) {}

  @Route('GET', 'erasure', {
    allow: 'organizer',
    summary: "What erasing the children's names would change",
    answer: erasurePreviewSchema,
  })
  preview(@By() by: Actor): Promise<ErasurePreview> {
    return this.erasure.preview(by.eventId);
  }

  @Route('POST', 'erasure', {
    allow: 'organizer',
    summary: "Erase the children's names for good, from the backups too",
    answer: erasureSchema,
  })
  @ApiBody({ required: false })
  erase(
    @By() by: Actor,
    @Body({ schema: erasureRequestSchema.optional() }) body?: ErasureRequest,
  ): Promise<Erasure> {
    return this.erasure.erase(by, body?.keep ?? []);
  }

  @Route('DELETE', '', {
    allow: 'organizer',
    summary: 'Delete an archived event, or a rehearsal, for good',
  })
  remove(@By() by: Actor): Promise<void> {
    return this.erasure.remove(by);
  }
}
