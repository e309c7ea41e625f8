import { Injectable } from '@nestjs/common';
import type { History } from '@plunge/contracts';
import { LessThan } from 'typeorm';
import { Database } from '../database/database';
import { found, Refusal } from '../refusal';
import { Action } from './action.entity';
import type { Actor } from './actor';
import { undoChanges } from './undo';

const PAGE = 50;

@Injectable()
export class HistoryService {
  constructor(private readonly database: Database) {}

  async list(eventId: string, before: number | undefined): Promise<History> {
    const where = { eventId, ...(before === undefined ? {} : { number: LessThan(before) }) };
    const actions = await this.database.read((manager) =>
      manager.find(Action, { where, order: { number: 'DESC' }, take: PAGE + 1 }),
    );
    return {
      actions: actions.slice(0, PAGE).map(({ id, number, at, organizerName, summary, changes, undone }) => {
        const standing = changes ? 'undoable' : 'final';
        return { id, number, at, by: organizerName, summary, state: undone ? 'undone' : standing };
      }),
      more: actions.length > PAGE,
    };
  }

  /** An undo is an action too, so it can be undone in its turn. */
  undo(by: Actor, id: string): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const { changes, undone, summary } = found(
        await transaction.manager.findOneBy(Action, { id, eventId: by.eventId }),
        'action',
      );
      if (undone) throw new Refusal('conflict', 'That has already been undone.');
      if (!changes) throw new Refusal('conflict', 'That cannot be undone.');
      transaction.note(
        summary.startsWith('Undid: ')
          ? summary.replace('Undid', 'Redid')
          : `Undid: ${summary.replace(/^Redid: /, '')}`,
      );
      await undoChanges(transaction, by.organizerId, changes);
      await transaction.update(Action, id, { undone: true });
    });
  }
}
