import { Injectable } from '@nestjs/common';
import type { DivisionChange, EventChange, EventSummary, NewEvent } from '@plunge/contracts';
import { isRehearsal, nameKey } from '@plunge/tournament';
import { In } from 'typeorm';
import { Membership } from '../access/membership.entity';
import { conductAwards } from '../awards/default-awards';
import { Award } from '../awards/award.entity';
import { Database } from '../database/database';
import { newId } from '../database/event-row';
import { Gathering } from '../database/gathering';
import type { Transaction } from '../database/transaction';
import type { Actor } from '../history/actor';
import { rememberTimetableZone } from '../planning/timetable-zone';
import { found, Refusal } from '../refusal';
import { enrol } from '../teams/enrol';
import { Division } from './division.entity';
import { removeDivision } from './divisions';
import { Event } from './event.entity';
import { takenSlugs } from './public-link';
import { slugFor } from './slug';

export function summary({ id, slug, name, createdAt, archived }: Event): EventSummary {
  return { id, slug, name, createdAt, archived };
}

@Injectable()
export class EventsService {
  /** Every spectator asks, and after a restart they all ask at once. */
  private readonly lookUps = new Gathering<void, Event | null>((slug, close) =>
    this.database.read((manager) => {
      close();
      return manager.findOneBy(Event, { slug });
    }),
  );

  constructor(private readonly database: Database) {}

  /** With no organizer, it waits for the first. `more` adds to it in the same write. */
  create(
    organizerId: string | undefined,
    { name, timeZone, teams }: NewEvent,
    more?: (transaction: Transaction) => Promise<void>,
  ): Promise<EventSummary> {
    return this.database.writeOutsideEvents(async (manager) => {
      const event: Event = {
        id: newId(),
        version: 0,
        lastRemoval: 0,
        lastAction: 0,
        slug: slugFor(name, await takenSlugs(this.database.privacy, manager)),
        name,
        timeZone: timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
        seed: newId(),
        listed: true,
        archived: false,
        cardsAddress: null,
        wifi: null,
        tablesLimited: false,
        timetable: [],
        spreadAwards: false,
        ceremony: null,
        createdAt: Date.now(),
      };
      await manager.insert(Event, event);
      const transaction = await this.database.begin(manager, event.id);
      if (organizerId) await transaction.insert(Membership, [{ id: newId(), organizerId }]);
      await transaction.insert(Award, conductAwards());
      await enrol(transaction, teams);
      await more?.(transaction);
      return summary(event);
    });
  }

  ofOrganizer(organizerId: string): Promise<EventSummary[]> {
    return this.database.read(async (manager) => {
      const ids = (await manager.findBy(Membership, { organizerId })).map(({ eventId }) => eventId);
      return (await manager.find(Event, { where: { id: In(ids) }, order: { createdAt: 'DESC' } })).map(
        summary,
      );
    });
  }

  async listed(): Promise<{ slug: string; name: string }[]> {
    const events = await this.database.read((manager) =>
      manager.find(Event, { where: { listed: true, archived: false }, order: { createdAt: 'DESC' } }),
    );
    return events.filter(({ id }) => !isRehearsal(id)).map(({ slug, name }) => ({ slug, name }));
  }

  async idOfSlug(slug: string): Promise<string> {
    return found(await this.lookUps.join(slug), 'event').id;
  }

  change(by: Actor, change: EventChange): Promise<void> {
    if (change.listed && isRehearsal(by.eventId))
      throw new Refusal('conflict', 'A rehearsal is never on the public list.');
    return this.database.act(by, async (transaction) => {
      const { listed } = (await transaction.facts()).event;
      if (Object.keys(change).some((field) => field !== 'cardsAddress' && field !== 'listed'))
        transaction.note("Changed the event's settings.");
      if (!listed && change.listed) transaction.note('Listed the event on the public page.');
      if (listed && change.listed === false)
        transaction.note('Unlisted the event, which gave it a new link.', { undoable: false });
      if (change.timeZone) await rememberTimetableZone(transaction);
      // Leave to show one network's password is not leave to show the next one's.
      await transaction.updateEvent('wifi' in change ? { ...change, wifiShown: false } : change);
    });
  }

  removeDivision(by: Actor, divisionId: string): Promise<void> {
    return this.database.act(by, (transaction) => removeDivision(transaction, divisionId));
  }

  changeDivision(by: Actor, divisionId: string, change: DivisionChange): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const { divisions } = await transaction.facts();
      const division = found(divisions.get(divisionId), 'division');
      const namesake = divisions.all.find(
        (other) => other !== division && nameKey(other.name) === nameKey(change.name ?? division.name),
      );
      if (namesake) throw new Refusal('conflict', `There is already a division named "${namesake.name}".`);
      transaction.note(`Changed the settings of ${division.name}.`);
      await transaction.update(Division, divisionId, change);
    });
  }
}
