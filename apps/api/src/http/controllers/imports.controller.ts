import { Body, Controller } from '@nestjs/common';
import {
  eventSummarySchema,
  newImportSchema,
  resultsPreviewSchema,
  resultsToPreviewSchema,
  type EventSummary,
  type NewImport,
  type ResultsPreview,
  type ResultsToPreview,
} from '@plunge/contracts';
import { readResults, type ResultsFile } from '@plunge/spreadsheets';
import { importResults, importWarnings } from '../../spreadsheets/import-results';
import { listedTables, rankedPools } from '../../spreadsheets/listed-tables';
import { EventsService } from '../../storage/database/events.service';
import type { Organizer } from '../../storage/entities/organizer';
import { Caller } from '../guard';
import { Route } from '../route';

function read({ teams, results }: ResultsToPreview): Promise<ResultsFile> {
  return readResults(Buffer.from(results.bytes, 'base64'), teams, results);
}

@Controller('api/imports')
export class ImportsController {
  constructor(private readonly events: EventsService) {}

  @Route('POST', 'preview', {
    allow: 'organizer',
    summary: 'Show how a results file is read, and save nothing',
    answer: resultsPreviewSchema,
  })
  async preview(@Body({ schema: resultsToPreviewSchema }) body: ResultsToPreview): Promise<ResultsPreview> {
    const file = await read(body);
    const { rounds, meetings, warnings, reading } = file;
    const leaders = listedTables(body.teams, file).flatMap((table) =>
      rankedPools(table)
        .flatMap(({ rows }) => rows)
        .filter(({ rank, points }) => rank === 1 && points > 0)
        .map(({ team, points }) => ({ division: table.name, team, points })),
    );
    return {
      rounds,
      matches: meetings.filter((meeting) => 'b' in meeting).length,
      leaders,
      warnings: [...warnings, ...importWarnings(file.divisions)],
      reading,
    };
  }

  @Route('POST', '', {
    allow: 'organizer',
    summary: 'Make an event from teams and the results so far',
    answer: eventSummarySchema,
  })
  async create(
    @Caller() organizer: Organizer,
    @Body({ schema: newImportSchema }) body: NewImport,
  ): Promise<EventSummary> {
    const file = await read(body);
    return this.events.create(organizer.id, body, (transaction) =>
      importResults(transaction, file, body.plannedRounds),
    );
  }
}
