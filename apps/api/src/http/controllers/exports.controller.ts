import { Controller, Param, Query, Res, type StreamableFile } from '@nestjs/common';
import { exportQuerySchema, EXPORTS, type ExportQuery } from '@plunge/contracts';
import { found, stemOf, type Actor } from '@plunge/event';
import { writeCsv, writeXlsx } from '@plunge/spreadsheets';
import type { FastifyReply } from 'fastify';
import { EXPORT_CELLS } from '../../spreadsheets/export-cells';
import { stagesAt } from '../../spreadsheets/result-rows';
import { Database } from '../../storage/database/database';
import { download } from '../files';
import { By } from '../guard';
import { Route } from '../route';

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

@Controller('api/events/:eventId/exports')
export class ExportsController {
  constructor(private readonly database: Database) {}

  @Route('GET', ':name', {
    allow: 'organizer',
    summary: 'The "teams", "results" or "standings" as a spreadsheet',
    answer: 'application/octet-stream',
  })
  async spreadsheet(
    @By() by: Actor,
    @Param('name') asked: string,
    @Query({ schema: exportQuerySchema }) { format, stage }: ExportQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const name = found(
      EXPORTS.find((each) => each === asked),
      'export',
    );
    const facts = await this.database.facts(by.eventId);
    found(stagesAt(facts, stage)[0], 'stage');
    const cells = EXPORT_CELLS[name](facts, stage);
    const file = `${stemOf(facts.event.name)}-${name}${stage > 1 && name !== 'teams' ? `-stage-${stage}` : ''}.${format}`;
    return format === 'csv'
      ? download(reply, file, 'text/csv; charset=utf-8', Buffer.from(writeCsv(cells)))
      : download(reply, file, XLSX, await writeXlsx(name, cells));
  }
}
