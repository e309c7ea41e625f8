import { Injectable } from '@nestjs/common';
import type { ClashSettlement, StageChange } from '@plunge/contracts';
import type { StagePlan, TieAnswer } from '@plunge/tournament';
import { Database } from '../database/database';
import type { Facts } from '../database/facts';
import { Stage } from '../events/stage.entity';
import type { Actor } from '../history/actor';
import { found, Refusal } from '../refusal';
import { checkChange } from './check-change';
import { clashIn } from './clash';
import { admit, answerTie, takeAdmissionBack } from './cut-choices';
import { setStages, tidyStages } from './set-stages';
import { settleClash } from './settle-clash';
import { hasBegun, nameOf } from './stage-order';

function describeChange(facts: Facts, stage: Stage, { ended, plannedRounds: rounds }: StageChange): string {
  const which = `${nameOf(stage)} of ${facts.divisions.get(stage.divisionId)?.name}`;
  if (ended !== undefined) return ended ? `Ended ${which} early.` : `Opened ${which} again.`;
  return rounds
    ? `Set ${which} to ${rounds} ${rounds === 1 ? 'round' : 'rounds'}.`
    : `Changed the settings of ${which}.`;
}

@Injectable()
export class StagesService {
  constructor(private readonly database: Database) {}

  set(by: Actor, divisionId: string, plans: readonly StagePlan[]): Promise<void> {
    return this.database.act(by, (transaction) => setStages(transaction, divisionId, plans));
  }

  change(by: Actor, stageId: string, change: StageChange): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const facts = await transaction.facts();
      const stage = found(facts.stages.get(stageId), 'stage');
      if (change.plannedRounds && stage.kind !== 'swiss')
        throw new Refusal(
          'conflict',
          `The rounds of ${nameOf(stage)} follow from its teams. You can end it early.`,
        );
      if (change.ended && !hasBegun(facts, stage))
        throw new Refusal(
          'conflict',
          `${nameOf(stage)} has not begun. To leave it out, remove it in Settings.`,
        );
      const settings = { ...stage.settings, ...(change.plannedRounds && { ended: false }), ...change };
      checkChange(facts, stage, stage.kind, settings);
      transaction.note(describeChange(facts, stage, change));
      await transaction.update(Stage, stageId, { settings });
      await tidyStages(transaction, stage.divisionId);
    });
  }

  answerTie(by: Actor, stageId: string, answer: TieAnswer): Promise<void> {
    return this.database.act(by, (transaction) => answerTie(transaction, stageId, answer));
  }

  admit(by: Actor, stageId: string, teamId: string): Promise<void> {
    return this.database.act(by, (transaction) => admit(transaction, stageId, teamId));
  }

  takeAdmissionBack(by: Actor, stageId: string, teamId: string): Promise<void> {
    return this.database.act(by, (transaction) => takeAdmissionBack(transaction, stageId, teamId));
  }

  settle(by: Actor, stageId: string, { key, choice }: ClashSettlement): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const facts = await transaction.facts();
      const stage = found(facts.stages.get(stageId), 'stage');
      if (clashIn(facts, stage)?.key !== key)
        throw new Refusal(
          'conflict',
          'The bracket changed while you were looking at it. Check it, then choose again.',
        );
      await settleClash(transaction, stage, choice);
    });
  }
}
