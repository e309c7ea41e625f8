import { Injectable } from '@nestjs/common';
import type {
  EventList,
  EventSummary,
  History,
  HistoryQuery,
  NewEvent,
  PublicEventList,
} from '@plunge/contracts';
import {
  atLink,
  found,
  listHistory,
  newEvent,
  publicFacts,
  secretSlugFor,
  setUpEvent,
  slugFor,
  type Event,
  type PublicFacts,
} from '@plunge/event';
import { isRehearsal } from '@plunge/tournament';
import { In } from 'typeorm';
import { realSources } from '../../sources';
import { EventEntity, MembershipEntity } from '../entities/event-tables';
import { Batcher } from './batcher';
import { Database } from './database';
import { isOwner } from './owner';
import { SqlTransaction } from './sql-rows';
import { takenSlugs } from './taken-slugs';

export function summary({ id, slug, name, createdAt, archived }: Event): EventSummary {
  return { id, slug, name, createdAt, archived };
}

@Injectable()
export class EventsService {
  /** Every spectator asks, and after a restart they all ask at once. */
  private readonly lookUps = new Batcher<void, Event | null>((slug, close) =>
    this.database.read((manager) => {
      close();
      return manager.findOneBy(EventEntity, { slug });
    }),
  );

  constructor(private readonly database: Database) {}

  /**
   * An event made with no organizer goes to the first one who is set up. Anybody else's starts unlisted, since all who
   * share the console share its front page. `more` runs in the same transaction.
   */
  create(
    organizerId: string | undefined,
    { name, timeZone, teams }: NewEvent,
    more?: (transaction: SqlTransaction) => Promise<void>,
  ): Promise<EventSummary> {
    return this.database.writeOutsideEvents(async (manager) => {
      const listed = organizerId === undefined || (await isOwner(manager, organizerId));
      const event = newEvent(realSources(), {
        slug: listed
          ? slugFor(name, await takenSlugs(this.database.privacy, manager))
          : secretSlugFor(realSources(), name),
        listed,
        name,
        timeZone: timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
      });
      await manager.insert(EventEntity, event);
      const transaction = await this.database.begin(manager, event.id);
      await setUpEvent(transaction, organizerId, teams);
      await more?.(transaction);
      return summary(event);
    });
  }

  ofOrganizer(organizerId: string): Promise<EventList> {
    return this.database.read(async (manager) => {
      const ids = (await manager.findBy(MembershipEntity, { organizerId })).map(({ eventId }) => eventId);
      const events = await manager.find(EventEntity, {
        where: { id: In(ids) },
        order: { createdAt: 'DESC' },
      });
      return { events: events.map(summary) };
    });
  }

  async listed(): Promise<PublicEventList> {
    const events = await this.database.read((manager) =>
      manager.find(EventEntity, { where: { listed: true, archived: false }, order: { createdAt: 'DESC' } }),
    );
    return { events: events.filter(({ id }) => !isRehearsal(id)).map(({ slug, name }) => ({ slug, name })) };
  }

  async idOfSlug(slug: string): Promise<string> {
    return found(await this.lookUps.join(slug), 'event').id;
  }

  async publicFacts(slug: string): Promise<PublicFacts> {
    return publicFacts(atLink(await this.database.facts(await this.idOfSlug(slug)), slug));
  }

  history(eventId: string, query: HistoryQuery): Promise<History> {
    return this.database.query(eventId, listHistory, this.database.reader(eventId), realSources(), query);
  }
}
