import { Injectable } from '@nestjs/common';
import { LIMITS, type EventSummary, type NewCopy, type OpenedEvent } from '@plunge/contracts';
import { tryEveryView, type Actor } from '@plunge/event';
import type { EntityManager } from 'typeorm';
import { Database } from '../database/database';
import { loadContents, type EventContents } from '../database/event-contents';
import { summary } from '../database/events.service';
import { noteReopened } from '../database/note-privacy';
import { isOwner } from '../database/owner';
import type { PrivacyRecords } from '../database/privacy-records';
import { withLatestLinks } from '../privacy/apply-records';
import { isDuplicate } from '../sql/faults';
import { damaged } from './check-contents';
import { readEventFile, writeEventFile } from './event-file';
import { clashes, withNewIdentity } from './new-identity';
import { storeContents } from './store-contents';
import { templateOf } from './template';

const COPY = ' (copy)';

function besideOriginal(contents: EventContents): EventContents {
  const { event, rows } = withNewIdentity(contents);
  const name = [...event.name].slice(0, LIMITS.nameLength - COPY.length).join('') + COPY;
  return { event: { ...event, name }, rows };
}

/**
 * Whether the event has been here, and not as this organizer's. Under its own id, the file would give them its latest
 * link and table codes, and a say in what the backups keep of it.
 */
async function wasAnothers(
  privacy: PrivacyRecords,
  manager: EntityManager,
  eventId: string,
  organizerId: string,
): Promise<boolean> {
  const record = (await privacy.all(manager)).find(({ id }) => id === eventId);
  if (!record || (await isOwner(manager, organizerId))) return false;
  return !record.lastOrganizerIds?.includes(organizerId) || record.removedOrganizerIds.includes(organizerId);
}

/** Exports, opens and copies whole events. */
@Injectable()
export class EventFilesService {
  constructor(private readonly database: Database) {}

  async save(eventId: string): Promise<{ name: string; bytes: Buffer }> {
    const contents = await this.database.read((manager) => loadContents(manager, eventId));
    return { name: contents.event.name, bytes: await writeEventFile(this.database.source, contents) };
  }

  /** Where it can, the event keeps its ids and table codes, so that the sheets on the monitors' phones still fit it. */
  async open(organizerId: string, bytes: Uint8Array): Promise<OpenedEvent> {
    const contents = await readEventFile(this.database.source, bytes);
    return this.database.writeOutsideEvents(async (manager) => {
      const { privacy } = this.database;
      const relinked = withLatestLinks(contents, await privacy.of(manager, contents.event.id));
      const asCopy =
        (await clashes(manager, relinked)) ||
        (await wasAnothers(privacy, manager, contents.event.id, organizerId));
      const facts = await storeContents(
        this.database,
        manager,
        organizerId,
        asCopy ? besideOriginal(contents) : relinked,
      ).catch((error: unknown) => {
        throw isDuplicate(error) ? damaged('one of its rows is there twice') : error;
      });
      try {
        tryEveryView(facts);
      } catch {
        throw damaged('its rows do not fit together as an event');
      }
      await noteReopened(privacy, manager, facts.event, organizerId);
      return { ...summary(facts.event), asCopy };
    });
  }

  copy(by: Actor, copy: NewCopy): Promise<EventSummary> {
    return this.derive(by, (original) => templateOf(original, copy));
  }

  /** Adds an event that is made from this one, which is only read. */
  async derive(
    { eventId, organizerId }: Actor,
    make: (original: EventContents) => EventContents,
  ): Promise<EventSummary> {
    const made = make(await this.database.read((manager) => loadContents(manager, eventId)));
    return this.database.writeOutsideEvents(async (manager) =>
      summary((await storeContents(this.database, manager, organizerId, made)).event),
    );
  }
}
