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
  deskGlance,
  found,
  listHistory,
  newEvent,
  publicFacts,
  publicGlance,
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
import { checkStillFits } from './event-size';
import { Glances } from './glances';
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

  private readonly glances: Record<'desk' | 'public', Glances>;

  constructor(private readonly database: Database) {
    this.glances = { desk: new Glances(database, deskGlance), public: new Glances(database, publicGlance) };
  }

  /**
   * An event made with no organizer goes to the first one who is set up. Anybody else's starts unlisted, since all who
   * share the console share its front page. `more` runs in the same transaction.
   */
  create(
    organizerId: string | undefined,
    { name, timeZone, date, rankTop, teams }: NewEvent,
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
        date,
        rankTop,
        timeZone: timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
      });
      await manager.insert(EventEntity, event);
      const transaction = await this.database.begin(manager, event.id);
      await setUpEvent(transaction, organizerId, teams);
      await more?.(transaction);
      await checkStillFits(manager, event.id);
      return summary(event);
    });
  }

  async ofOrganizer(organizerId: string): Promise<EventList> {
    const events = await this.database.read(async (manager) => {
      const ids = (await manager.findBy(MembershipEntity, { organizerId })).map(({ eventId }) => eventId);
      return manager.find(EventEntity, {
        where: { id: In(ids) },
        order: { createdAt: 'DESC' },
      });
    });
    return { events: await this.glances.desk.list(events, summary) };
  }

  async listed(): Promise<PublicEventList> {
    const events = await this.database.read((manager) =>
      manager.find(EventEntity, { where: { listed: true, archived: false }, order: { createdAt: 'DESC' } }),
    );
    const real = events.filter(({ id }) => !isRehearsal(id));
    return { events: await this.glances.public.list(real, ({ slug, name }) => ({ slug, name })) };
  }

  async idOfSlug(slug: string): Promise<string> {
    return found(await this.lookUps.join(slug), 'event').id;
  }

  async publicFacts(slug: string): Promise<PublicFacts> {
    return publicFacts(atLink(await this.database.facts(await this.idOfSlug(slug)), slug));
  }

  async logo(slug: string, logoId: string): Promise<Buffer> {
    const eventId = await this.idOfSlug(slug);
    const logos = await this.database.reader(eventId).lookUp('logos', 'id', [logoId]);
    const own = logos.find((logo) => logo.eventId === eventId);
    return Buffer.from(found(own, 'logo').base64, 'base64');
  }

  history(eventId: string, query: HistoryQuery): Promise<History> {
    return this.database.query(eventId, listHistory, this.database.reader(eventId), realSources(), query);
  }
}
