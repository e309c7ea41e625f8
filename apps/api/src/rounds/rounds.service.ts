import { Injectable } from '@nestjs/common';
import type { Placing } from '@plunge/contracts';
import { isBracket } from '@plunge/tournament';
import { clockFor } from '../clock/clock-for';
import { Database } from '../database/database';
import type { Facts } from '../database/facts';
import type { Actor } from '../history/actor';
import { found, Refusal } from '../refusal';
import { checkPublishable } from '../seating/check-publishable';
import { placingOf } from '../seating/seat-drafts';
import { nextCallTime } from '../seating/waves';
import { acceptLots } from '../stages/cut-choices';
import { swapInBracket } from '../stages/lineup';
import { fixDraw } from '../stages/seal';
import { describeRound } from '../stages/stage-order';
import { checkDraft } from './drafts';
import { Match } from './match.entity';
import { newMatch } from './new-match';
import { removeDrafts } from './remove-drafts';
import { Round } from './round.entity';

function findDraft(facts: Facts, roundId: string): Round {
  const round = found(facts.rounds.get(roundId), 'draft');
  if (round.publishedAt !== null)
    throw new Refusal('conflict', `Round ${round.number} has been published, so its pairing stands.`);
  return round;
}

/** What happens to a draft once it has been paired. */
@Injectable()
export class RoundsService {
  constructor(private readonly database: Database) {}

  /** Publishing a round a second time changes nothing. */
  publish(by: Actor, roundIds: readonly string[], seen?: readonly Placing[]): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const facts = await transaction.facts();
      for (const roundId of roundIds) {
        const round = found(facts.rounds.get(roundId), 'draft');
        if (round.publishedAt !== null) continue;
        const stage = found(facts.stages.get(round.stageId), 'stage');
        const { name, format } = found(facts.divisions.get(stage.divisionId), 'division');
        if (checkDraft(facts, stage, round).stale) {
          throw new Refusal(
            'conflict',
            `The teams of ${name} have changed since this draft. Pair the round again.`,
          );
        }
        checkPublishable(facts, round, seen);
        transaction.note(`Published ${describeRound(facts, stage, round.number)}.`);
        await acceptLots(transaction, stage);
        await fixDraw(transaction, facts, stage);
        await transaction.update(Round, roundId, {
          publishedAt: Date.now(),
          calledAt: nextCallTime(facts),
          format: isBracket(stage) ? { ...format, needsWinner: true } : format,
          clock: clockFor(format),
        });
      }
    });
  }

  discard(by: Actor, roundId: string): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const facts = await transaction.facts();
      const draft = findDraft(facts, roundId);
      const stage = found(facts.stages.get(draft.stageId), 'stage');
      transaction.note(`Threw away the draft of ${describeRound(facts, stage, draft.number)}.`);
      await removeDrafts(transaction, facts, [draft]);
    });
  }

  swap(by: Actor, roundId: string, [one, other]: readonly [string, string]): Promise<Placing[]> {
    return this.database.act(by, async (transaction) => {
      const facts = await transaction.facts();
      const draft = findDraft(facts, roundId);
      transaction.note(
        `Swapped ${facts.teams.get(one)?.name} and ${facts.teams.get(other)?.name} in a draft.`,
      );
      if (facts.stages.get(draft.stageId)?.kind !== 'swiss')
        return (await swapInBracket(transaction, draft, [one, other])).map(placingOf);
      const matches = facts.matches.where('roundId', draft.id);
      const holding = (teamId: string): Match =>
        found(
          matches.find(({ a, b }) => a === teamId || b === teamId),
          'team',
        );
      const swapped = (teamId: string): string => (teamId === one ? other : teamId === other ? one : teamId);
      const touched = [...new Set([holding(one), holding(other)])];
      // A match's id always stands for the same two teams.
      await transaction.remove(Match, touched);
      const made = touched.map(({ tableId, wave, monitorId, toss, a, b }) =>
        newMatch({
          roundId,
          tableId,
          wave,
          monitorId,
          toss,
          a: swapped(a),
          b: b && swapped(b),
          byHand: true,
        }),
      );
      await transaction.insert(Match, made);
      return made.map(placingOf);
    });
  }
}
