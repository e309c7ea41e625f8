import { Injectable } from '@nestjs/common';
import type { NewResult } from '@plunge/contracts';
import { Database } from '../database/database';
import type { Actor } from '../history/actor';
import { Refusal } from '../refusal';
import { describeEnding } from './match-words';
import { matchFile } from './match-file';
import { reconcile, settlementOf } from './reconcile';

@Injectable()
export class ResultsService {
  constructor(private readonly database: Database) {}

  /** A paper sheet, a forfeit or a correction. It also settles any review of the match. */
  enter(by: Actor, matchId: string, { revision, ending, reason }: NewResult): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const facts = await transaction.facts();
      const file = matchFile(facts, matchId);
      const { match } = file;
      if (revision !== match.revision) {
        throw new Refusal(
          'conflict',
          "This match's result changed while you were looking at it. Check the new one, then try again.",
        );
      }
      if (match.result && ending && !reason)
        throw new Refusal('bad-input', 'Give a reason for replacing the result.');
      const change = ending
        ? {
            result: { ...ending, source: 'desk' as const },
            settled: settlementOf(file, match.countedSheetId),
          }
        : { result: null };
      transaction.note(`${describeEnding(facts, match, ending)}${reason ? ` Reason: ${reason}` : ''}`);
      await reconcile(transaction, file, { organizerId: by.organizerId, reason, change });
    });
  }
}
