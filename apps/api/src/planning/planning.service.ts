import { Injectable } from '@nestjs/common';
import type { Plan, Slot } from '@plunge/contracts';
import { Database } from '../database/database';
import type { Transaction } from '../database/transaction';
import type { Actor } from '../history/actor';
import { Refusal } from '../refusal';
import { limitTables } from '../seating/tables-in-use.service';
import { setStages } from '../stages/set-stages';

function saveTimetable(transaction: Transaction, slots: readonly Slot[]): Promise<void> {
  return transaction.updateEvent({ timetable: slots.toSorted((one, other) => one.at - other.at) });
}

@Injectable()
export class PlanningService {
  constructor(private readonly database: Database) {}

  /** One write, so that it is taken whole or not at all, and one undo takes it back. */
  apply(by: Actor, { divisions, tableLimit, slots }: Plan): Promise<void> {
    return this.database.act(by, async (transaction) => {
      if ((await transaction.facts()).rounds.all.some(({ publishedAt }) => publishedAt !== null)) {
        throw new Refusal(
          'conflict',
          'A round has been published, so the day cannot be planned afresh. Change its stages in Settings, and edit the timetable.',
        );
      }
      transaction.note('Planned the day.');
      for (const { divisionId, stages } of divisions) await setStages(transaction, divisionId, stages);
      await limitTables(transaction, tableLimit);
      await saveTimetable(transaction, slots);
    });
  }

  setTimetable(by: Actor, slots: readonly Slot[]): Promise<void> {
    return this.database.act(by, (transaction) => {
      transaction.note('Changed the timetable.');
      return saveTimetable(transaction, slots);
    });
  }
}
