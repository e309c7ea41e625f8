import { Injectable } from '@nestjs/common';
import type { Consent, Effects } from '@plunge/contracts';
import { Database } from '../database/database';
import type { Actor } from '../history/actor';
import { checkInvariants } from '../invariants/check-invariants';
import { Refusal } from '../refusal';
import { correct, type Corrected, type Correction } from './correct';
import { effectsOf } from './effects';

function checkCanStand({ questions, choice }: Corrected): void {
  const question = [...questions.values()].find(({ stand }) => stand === null);
  if (question && choice !== 'replay')
    throw new Refusal('conflict', `${question.what} Replay from there, or enter a result for the match.`);
}

/** Every correction is previewed and saved through here. */
@Injectable()
export class ResultsService {
  constructor(private readonly database: Database) {}

  save(by: Actor, correction: Correction, { bracket, previewKey }: Consent): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const corrected = await correct(transaction, by.organizerId, correction, bracket);
      if (previewKey !== undefined && previewKey !== effectsOf(corrected).key) {
        throw new Refusal(
          'conflict',
          'What this would do has changed since you looked, so nothing was saved. Check it, then save again.',
        );
      }
      checkCanStand(corrected);
    });
  }

  /** Runs the very write that saving would, so the preview cannot differ from the outcome. */
  async preview(by: Actor, correction: Correction, { bracket }: Consent): Promise<Effects> {
    const corrected = await this.database.preview(by.eventId, (transaction) =>
      correct(transaction, by.organizerId, correction, bracket),
    );
    const effects = effectsOf(corrected);
    // Until the organizer has chosen, the write is not whole.
    if (effects.needsChoice) return effects;
    checkCanStand(corrected);
    checkInvariants(corrected.before, corrected.after);
    return effects;
  }
}
