import { Injectable } from '@nestjs/common';
import type { History, HistoryQuery, PastAction } from '@plunge/contracts';
import { And, LessThan, MoreThanOrEqual, type EntityManager } from 'typeorm';
import { Database } from '../database/database';
import type { Facts } from '../database/facts';
import { Trial } from '../database/trial';
import { found, Refusal } from '../refusal';
import { sealFinishedStages } from '../stages/seal';
import { Action } from './action.entity';
import type { Actor } from './actor';
import { CannotUndo } from './cannot-undo';
import { LaterSteps } from './later-steps';
import { undoAction } from './undo';

const PAGE = 50;
const ACTIONS_PER_READ = 200;

type Read = <Result>(work: (manager: EntityManager) => Promise<Result>) => Promise<Result>;

/** The steps from this number on. They are read a few at a time, so that no table's sheet waits for a long history. */
async function stepsFrom(read: Read, facts: Facts, first: number): Promise<LaterSteps> {
  const later = new LaterSteps(facts);
  for (let end = facts.event.version + 1; end > first;) {
    const where = { eventId: facts.event.id, number: And(MoreThanOrEqual(first), LessThan(end)) };
    const actions = await read((manager) =>
      manager.find(Action, { where, order: { number: 'DESC' }, take: ACTIONS_PER_READ }),
    );
    for (const action of actions) later.add(action);
    end = actions[ACTIONS_PER_READ - 1]?.number ?? first;
  }
  return later;
}

@Injectable()
export class HistoryService {
  constructor(private readonly database: Database) {}

  /** Each action's undo is tried in memory by the code that would carry it out, so Undo is offered just where it works. */
  async list(eventId: string, { before = Infinity, limit = PAGE }: HistoryQuery): Promise<History> {
    const read: Read = (work) => this.database.read(work);
    const current = await this.database.facts(eventId);
    const end = Math.min(before, current.event.version + 1);
    const { facts, page } = await read(async (manager) => {
      // Every undo begins with this, so it is done once for the page.
      const trial = new Trial(manager, current);
      await sealFinishedStages(trial);
      const where = { eventId, number: LessThan(end) };
      const page = await manager.find(Action, { where, order: { number: 'DESC' }, take: limit + 1 });
      return { facts: await trial.facts(), page };
    });

    const later = await stepsFrom(read, facts, end);
    const actions: PastAction[] = [];
    for (const action of page.slice(0, limit)) {
      const { id, number, at, organizerName, summary } = action;
      actions.push({
        id,
        number,
        at,
        by: organizerName,
        summary,
        ...(await this.stateOf(action, facts, later)),
      });
      later.add(action);
    }
    return { actions, more: page.length > limit };
  }

  /** An undo is an action too, so it can be undone in its turn. */
  undo(by: Actor, id: string): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const action = found(await transaction.find(Action, id), 'action');
      const { changes, undone, summary, number } = action;
      if (undone) throw new Refusal('conflict', 'That has already been undone.');
      if (!changes) throw new Refusal('conflict', 'That cannot be undone.');
      transaction.note(
        summary.startsWith('Undid: ')
          ? summary.replace('Undid', 'Redid')
          : `Undid: ${summary.replace(/^Redid: /, '')}`,
      );
      await sealFinishedStages(transaction.unjournaled);
      const later = await stepsFrom(
        (work) => work(transaction.manager),
        await transaction.facts(),
        number + 1,
      );
      await undoAction(transaction, by.organizerId, { number, changes }, later);
      await transaction.update(Action, id, { undone: true });
    });
  }

  private async stateOf(
    { number, changes, undone, organizerId }: Action,
    facts: Facts,
    later: LaterSteps,
  ): Promise<Pick<PastAction, 'state' | 'obstacle'>> {
    if (undone || !changes) return { state: undone ? 'undone' : 'final', obstacle: null };
    try {
      await this.database.read((manager) =>
        undoAction(new Trial(manager, facts), organizerId, { number, changes }, later),
      );
      return { state: 'undoable', obstacle: null };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const obstacle = error instanceof CannotUndo ? error.obstacle : `Cannot be undone. ${error.message}`;
      return { state: 'blocked', obstacle };
    }
  }
}
