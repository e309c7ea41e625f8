import { Injectable } from '@nestjs/common';
import type { CallState, NewAnnouncement, NewCall } from '@plunge/contracts';
import { Database } from '../database/database';
import { newId } from '../database/event-row';
import type { Table } from '../events/table.entity';
import type { Actor } from '../history/actor';
import { found, Refusal } from '../refusal';
import { Announcement } from './announcement.entity';
import { Call } from './call.entity';

/** Calls for help from the tables, and announcements from the desk. */
@Injectable()
export class FloorService {
  constructor(private readonly database: Database) {}

  call(table: Table, id: string, { kind, matchId, teamId }: NewCall): Promise<void> {
    return this.database.write(table.eventId, async (transaction) => {
      const existing = await transaction.manager.findOneBy(Call, { id });
      if (existing && existing.tableId !== table.id)
        throw new Refusal('forbidden', 'This call belongs to another table.');
      if (existing) return;
      // A call always gets through. Only a match of this table, and a team of that match, go with it.
      const { matches, calls } = await transaction.facts();
      const match = matches.where('tableId', table.id).find((own) => own.id === matchId);
      const team = [match?.a, match?.b].find((own) => own === teamId) ?? null;
      // Calling again gets the desk's attention again, as one call that keeps its place in the queue.
      const repeated = calls
        .where('tableId', table.id)
        .filter((call) => call.state !== 'done' && call.kind === kind && call.teamId === team);
      for (const call of repeated) await transaction.update(Call, call.id, { state: 'done' });
      await transaction.insert(Call, [
        {
          id,
          tableId: table.id,
          kind,
          state: 'waiting',
          matchId: match?.id ?? null,
          teamId: team,
          at: Math.min(Date.now(), ...repeated.map(({ at }) => at)),
        },
      ]);
    });
  }

  takeBack(table: Table, id: string): Promise<void> {
    return this.database.write(table.eventId, async (transaction) => {
      if (await transaction.manager.existsBy(Call, { id, tableId: table.id }))
        await transaction.update(Call, id, { state: 'done' });
    });
  }

  answer(by: Actor, id: string, state: CallState): Promise<void> {
    return this.database.act(by, async (transaction) => {
      found(await transaction.manager.findOneBy(Call, { id, eventId: by.eventId }), 'call');
      await transaction.update(Call, id, { state });
    });
  }

  async announce(by: Actor, announcement: NewAnnouncement): Promise<string> {
    const id = newId();
    await this.database.act(by, (transaction) => {
      transaction.note('Made an announcement.');
      return transaction.insert(Announcement, [{ ...announcement, id, at: Date.now() }]);
    });
    return id;
  }

  takeDown(by: Actor, id: string): Promise<void> {
    return this.database.act(by, (transaction) => {
      transaction.note('Took an announcement down.');
      return transaction.remove(Announcement, [{ id }]);
    });
  }
}
