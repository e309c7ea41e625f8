import { Injectable } from '@nestjs/common';
import { LIMITS, type EventSummary, type NewCopy, type OpenedEvent } from '@plunge/contracts';
import { tryEveryView, type Actor } from '@plunge/event';
import { msg } from '@plunge/i18n';
import type { EntityManager } from 'typeorm';
import { Database } from '../database/database';
import { deleteLeftovers, loadContents, type EventContents } from '../database/event-contents';
import { summary } from '../database/events.service';
import { noteReopened } from '../database/note-privacy';
import { isOwner } from '../database/owner';
import type { PrivacyRecords } from '../database/privacy-records';
import { EntryEntity } from '../entities/event-tables';
import type { PrivacyRecord } from '../entities/privacy-record';
import { withLatestLinks } from '../privacy/apply-records';
import { isDuplicate } from '../sql/faults';
import { damaged } from './check-contents';
import { readEventFile, writeEventFile } from './event-file';
import { holdersOfCodes, releaseCodes, tablesIn, withOwnEarlierTables } from './moving-codes';
import { clashes, withNewIdentity } from './new-identity';
import { storeContents } from './store-contents';
import { TEMPLATE_TABLES, templateOf } from './template';

const COPY = ' (copy)';

function besideOriginal(contents: EventContents): EventContents {
  const { event, rows } = withNewIdentity(contents);
  const name = [...event.name].slice(0, LIMITS.nameLength - COPY.length).join('') + COPY;
  return { event: { ...event, name }, rows };
}

/**
 * Whether the event was here as another organizer's. Under its own id, the file would give this one its latest link and
 * table codes, and a say in what the backups keep of it.
 */
function wasAnothers(record: PrivacyRecord, organizerId: string): boolean {
  return !record.lastOrganizerIds?.includes(organizerId) || record.removedOrganizerIds.includes(organizerId);
}

/** The contents as this organizer may have them, or nothing if they may have only a copy. */
async function allowed(
  privacy: PrivacyRecords,
  manager: EntityManager,
  organizerId: string,
  contents: EventContents,
): Promise<EventContents | undefined> {
  const record = (await privacy.all(manager)).find(({ id }) => id === contents.event.id);
  const isFirst = await isOwner(manager, organizerId);
  if (record)
    return isFirst || !wasAnothers(record, organizerId) ? withLatestLinks(contents, record) : undefined;
  // What was listed in one room must not appear by itself on the front page of a console that many share.
  return isFirst ? contents : { ...contents, event: { ...contents.event, listed: false } };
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
    const { event, rows } = await readEventFile(this.database.source, bytes);
    // Another computer may get the same address from the same router, and has a firewall of its own.
    const contents = { event: { ...event, phoneTest: null }, rows };
    return this.database.writeOutsideEvents(async (manager) => {
      const { privacy } = this.database;
      const own = await allowed(
        privacy,
        manager,
        organizerId,
        await withOwnEarlierTables(manager, organizerId, contents),
      );
      await deleteLeftovers(manager, event.id);
      const asCopy = !own || (await clashes(manager, own));
      if (!asCopy) await releaseCodes(this.database, manager, await holdersOfCodes(manager, tablesIn(own)));
      const facts = await storeContents(
        this.database,
        manager,
        organizerId,
        asCopy ? besideOriginal(contents) : own,
      ).catch((error: unknown) => {
        throw isDuplicate(error) ? damaged(msg('server.eventFile.duplicate')) : error;
      });
      try {
        tryEveryView(facts);
      } catch {
        throw damaged(msg('server.eventFile.misfit'));
      }
      await noteReopened(privacy, manager, facts.event, organizerId);
      return { ...summary(facts.event), asCopy };
    });
  }

  copy(by: Actor, copy: NewCopy): Promise<EventSummary> {
    return this.derive(by, (original) => templateOf(original, copy));
  }

  /** Adds an event that is made from this one's settings and teams. This one is only read. */
  async derive(
    { eventId, organizerId }: Actor,
    make: (original: EventContents) => EventContents,
  ): Promise<EventSummary> {
    // The waitlist is not copied, but a rehearsal looks in it for names to take out.
    const tables = [...TEMPLATE_TABLES, EntryEntity];
    const made = make(await this.database.read((manager) => loadContents(manager, eventId, tables)));
    return this.database.writeOutsideEvents(async (manager) =>
      summary((await storeContents(this.database, manager, organizerId, made)).event),
    );
  }
}
