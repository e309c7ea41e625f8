import { Injectable } from '@nestjs/common';
import type { EventSummary, TapReport, TapRequest } from '@plunge/contracts';
import { found, isCalled, isUnfinished, Refusal, type Actor, type Facts, type Match } from '@plunge/event';
import { type Language, msg } from '@plunge/i18n';
import { baseClock, isRehearsal } from '@plunge/tournament';
import { Database } from '../storage/database/database';
import { SheetsService } from '../storage/database/sheets.service';
import { EventFilesService } from '../storage/event-files/event-files.service';
import { rehearsalCopy } from '../storage/event-files/rehearsal-copy';
import { tapAt } from './simulated-table';

/** A race has no clock to wait for. */
function isStarted(facts: Facts, match: Match): boolean {
  const round = found(facts.rounds.get(match.roundId), 'round');
  if (!isCalled(match, round)) return false;
  return round.format.ending.kind !== 'timed' || baseClock(match, round).runningSince !== null;
}

/** Tables finish at different times, and a long race speeds up so that it too is over in seconds. */
function nextFewTaps({ progress }: Match): number {
  return 1 + Math.floor(Math.random() * 2 + (progress?.games.length ?? 0) / 3);
}

/** No server runs a rehearsal by itself. The open desk asks for each step, and any server can take it. */
@Injectable()
export class RehearsalService {
  constructor(
    private readonly database: Database,
    private readonly events: EventFilesService,
    private readonly sheets: SheetsService,
  ) {}

  begin(by: Actor, language: Language): Promise<EventSummary> {
    if (isRehearsal(by.eventId)) throw new Refusal('conflict', msg('server.rehearsal.already'));
    return this.events.derive(by, (real) => rehearsalCopy(real, language));
  }

  async tap(eventId: string, { finish }: TapRequest): Promise<TapReport> {
    if (!isRehearsal(eventId)) throw new Refusal('conflict', msg('server.rehearsal.realEvent'));
    const facts = await this.database.facts(eventId);
    const leftToPhones = new Set<number>();
    const taps: Promise<void>[] = [];
    for (const match of facts.matches.all) {
      const table = facts.tables.get(match.tableId);
      if (!table || !isUnfinished(match) || !isStarted(facts, match)) continue;
      if (table.connectedAt && !finish) leftToPhones.add(table.number);
      else
        taps.push(
          tapAt(this.sheets, facts, match, { taps: finish ? Infinity : nextFewTaps(match), byOutcome: 1 }),
        );
    }
    await Promise.all(taps);
    return { leftToPhones: [...leftToPhones].sort((one, other) => one - other) };
  }
}
