import { Injectable } from '@nestjs/common';
import type { EventSummary, NewImport, ResultsPreview, ResultsToPreview } from '@plunge/contracts';
import { worded } from '@plunge/i18n/catalogs';
import { readResults, type ResultsFile } from '@plunge/spreadsheets';
import { EventsService } from '../storage/database/events.service';
import { importResults, importWarnings } from './import-results';
import { listedTables, rankedPools } from './listed-tables';

function read({ teams, results }: ResultsToPreview): Promise<ResultsFile> {
  return readResults(Buffer.from(results.bytes, 'base64'), teams, results);
}

/** Makes an event from its teams and a file of the results so far. */
@Injectable()
export class ImportsService {
  constructor(private readonly events: EventsService) {}

  async preview(body: ResultsToPreview): Promise<ResultsPreview> {
    const file = await read(body);
    const { rounds, meetings, warningsMessage, reading } = file;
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
      ...worded('warnings', [...warningsMessage, ...importWarnings(file.divisions)]),
      reading,
    };
  }

  async create(organizerId: string, body: NewImport): Promise<EventSummary> {
    const file = await read(body);
    return this.events.create(organizerId, body, (transaction) =>
      importResults(transaction, file, body.plannedRounds),
    );
  }
}
