import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Injectable } from '@nestjs/common';
import type {
  CreatedSeason,
  DeskSeason,
  NewSeason,
  SeasonChange,
  SeasonList,
  SeasonStandings,
} from '@plunge/contracts';
import {
  deskSeason,
  found,
  nearMatches,
  publicSeason,
  Refusal,
  seasonField,
  seasonStandings,
  seasonTable,
  type MarkChange,
  type SeasonField,
  type SeasonViewer,
} from '@plunge/event';
import { msg } from '@plunge/i18n';
import { groupedBy } from '@plunge/tournament';
import { LRUCache } from 'lru-cache';
import { heapRoom } from '../../heap-room';
import { newId } from '../../new-id';
import { TimeSlicer } from '../../time-slicer';
import { Batcher } from '../database/batcher';
import { Database } from '../database/database';
import { noteDeletedSeason } from '../database/note-privacy';
import { SeasonEntity, SeasonEventEntity, type Season, type SeasonEventRow } from '../entities/season';
import { finalOf, qualifiedIn } from './season-final';
import {
  eventsOrganizedBy,
  insertSeason,
  insertSeasonEvents,
  ownerOf,
  ownSeason,
  readableSeason,
  type SeasonRows,
} from './season-rows';
import { digestOf, Summaries, type KnownSummary } from './summaries';

const SHARE_OF_HEAP = 0.03;

/** What the public is given of a season, made once for all who ask. */
export interface PublishedSeason {
  /** A digest of all that it was made from. */
  basis: string;
  /** A digest of what it shows. The basis would give away a change that is not shown. */
  tag: string;
  /** A `PublicSeason`, as compressed JSON. */
  gzipped: Buffer;
  standings: SeasonStandings;
}

function basisOf(
  { season, rows, qualified }: SeasonRows & { qualified: readonly string[] },
  summaries: ReadonlyMap<string, KnownSummary>,
): string {
  const events = rows.map(({ eventId, marks }) => JSON.stringify([summaries.get(eventId)?.digest, marks]));
  return digestOf(JSON.stringify([season, qualified, events.sort()]));
}

function fieldOf(
  rows: readonly SeasonEventRow[],
  summaries: ReadonlyMap<string, KnownSummary>,
  qualified: readonly string[] = [],
): SeasonField {
  return seasonField(
    rows.flatMap(({ eventId, marks }) => {
      const summary = summaries.get(eventId)?.summary;
      return summary ? { summary, marks } : [];
    }),
    new Set(qualified),
  );
}

/** A season stores no result. Its standings follow from its events each time that they are asked for. */
@Injectable()
export class SeasonsService {
  private readonly summaries: Summaries;
  private readonly published = new LRUCache<string, PublishedSeason>({
    maxSize: Math.floor(SHARE_OF_HEAP * heapRoom()),
  });
  private readonly lookUps = new Batcher<void, PublishedSeason>((slug, close) => this.publish(slug, close));

  constructor(private readonly database: Database) {
    this.summaries = new Summaries(database);
  }

  list(organizerId: string): Promise<SeasonList> {
    return this.database.read(async (manager) => {
      const theirs = await eventsOrganizedBy(manager, organizerId);
      const links = await manager.find(SeasonEventEntity, {
        select: { id: true, seasonId: true, eventId: true },
      });
      const held = groupedBy(links, ({ seasonId }) => seasonId);
      const seasons: SeasonList['seasons'] = [];
      for (const season of await manager.find(SeasonEntity, { order: { createdAt: 'DESC' } })) {
        const { id, slug, name } = season;
        const eventIds = held.get(id)?.map(({ eventId }) => eventId) ?? [];
        const isYours = (await ownerOf(manager, season)) === organizerId;
        if (isYours || eventIds.some((eventId) => theirs.has(eventId)))
          seasons.push({ id, slug, name, isYours, eventIds });
      }
      return { seasons };
    });
  }

  async create(organizerId: string, body: NewSeason): Promise<CreatedSeason> {
    const { id, slug } = await this.database.writeOutsideEvents((manager) =>
      insertSeason(manager, organizerId, body),
    );
    return { id, slug };
  }

  /** Refuses an organizer who may not even read it. */
  async admit(organizerId: string, seasonId: string): Promise<void> {
    await this.database.read((manager) => readableSeason(manager, organizerId, seasonId));
  }

  /** A season with all its teams and schools, for an organizer who may read it. */
  async open(
    organizerId: string,
    seasonId: string,
  ): Promise<{ season: Season; field: SeasonField; viewer: SeasonViewer }> {
    const { season, rows, viewer } = await this.database.read((manager) =>
      readableSeason(manager, organizerId, seasonId),
    );
    const qualified = await this.database.read(async (manager) =>
      qualifiedIn(manager, await finalOf(manager, season)),
    );
    const summaries = await this.summariesOf(rows);
    return { season, viewer, field: await new TimeSlicer().after(fieldOf(rows, summaries, qualified)) };
  }

  /** The desk polls, so its view is worked out only for one that does not have this `tag` already. */
  async desk(
    organizerId: string,
    seasonId: string,
  ): Promise<{ tag: string; view: () => Promise<DeskSeason> }> {
    const { viewer, hasFinal, ...stored } = await this.database.read(async (manager) => {
      const own = await readableSeason(manager, organizerId, seasonId);
      const final = await finalOf(manager, own.season);
      return { ...own, hasFinal: final !== undefined, qualified: await qualifiedIn(manager, final) };
    });
    const { season, rows, qualified } = stored;
    const summaries = await this.summariesOf(rows);
    return {
      tag: digestOf(
        JSON.stringify([basisOf(stored, summaries), hasFinal, viewer.isOwner, [...viewer.eventIds].sort()]),
      ),
      view: async () => {
        const slicer = new TimeSlicer();
        const field = await slicer.after(fieldOf(rows, summaries, qualified));
        const suggestions = viewer.isOwner ? await slicer.finish(nearMatches(field)) : [];
        const table = await slicer.after(seasonTable(field, season));
        return slicer.after({ ...deskSeason(season, table, viewer), suggestions, hasFinal });
      },
    };
  }

  atLink(slug: string): Promise<PublishedSeason> {
    return this.lookUps.join(slug);
  }

  change(organizerId: string, seasonId: string, change: SeasonChange): Promise<void> {
    return this.database.writeOutsideEvents(async (manager) => {
      await ownSeason(manager, organizerId, seasonId);
      if (Object.keys(change).length > 0) await manager.update(SeasonEntity, { id: seasonId }, change);
    });
  }

  delete(organizerId: string, seasonId: string): Promise<void> {
    return this.database.writeOutsideEvents(async (manager) => {
      await ownSeason(manager, organizerId, seasonId);
      await manager.delete(SeasonEntity, { id: seasonId });
      await noteDeletedSeason(this.database.privacy, manager, seasonId);
    });
  }

  addEvents(organizerId: string, seasonId: string, eventIds: readonly string[]): Promise<void> {
    return this.database.writeOutsideEvents(async (manager) => {
      await ownSeason(manager, organizerId, seasonId);
      await insertSeasonEvents(manager, organizerId, seasonId, eventIds);
    });
  }

  removeEvent(organizerId: string, seasonId: string, eventId: string): Promise<void> {
    return this.database.writeOutsideEvents(async (manager) => {
      const { rows, viewer } = await readableSeason(manager, organizerId, seasonId);
      const { id } = found(
        rows.find((row) => row.eventId === eventId),
        'event',
      );
      if (!viewer.isOwner && !viewer.eventIds.has(eventId))
        throw new Refusal('forbidden', msg('access.notMember'));
      await manager.delete(SeasonEventEntity, { id });
    });
  }

  /** A join, a split or a dismissal. It is worked out within the write, so it rests on another desk's latest marks. */
  async mark<Body>(
    organizerId: string,
    seasonId: string,
    changesOf: (field: SeasonField, body: Body, fresh: () => string) => MarkChange[],
    body: Body,
  ): Promise<void> {
    const before = await this.database.read((manager) => ownSeason(manager, organizerId, seasonId));
    const summaries = await this.summariesOf(before.rows);
    await this.database.writeOutsideEvents(async (manager) => {
      const { rows } = await ownSeason(manager, organizerId, seasonId);
      const changes = groupedBy(changesOf(fieldOf(rows, summaries), body, newId), ({ eventId }) => eventId);
      for (const { id: rowId, eventId, marks } of rows.filter((row) => changes.has(row.eventId))) {
        for (const { id, mark } of changes.get(eventId) ?? []) marks[id] = { ...marks[id], ...mark };
        await manager.update(SeasonEventEntity, { id: rowId }, { marks });
      }
    });
  }

  private summariesOf(rows: readonly SeasonEventRow[]): Promise<Map<string, KnownSummary>> {
    return this.summaries.of(rows.map(({ eventId }) => eventId));
  }

  private async publish(slug: string, close: () => unknown): Promise<PublishedSeason> {
    const { season, rows, qualified } = await this.database.read(async (manager) => {
      close();
      const season = found(await manager.findOneBy(SeasonEntity, { slug }), 'season');
      return {
        season,
        qualified: await qualifiedIn(manager, await finalOf(manager, season)),
        rows: await manager.findBy(SeasonEventEntity, { seasonId: season.id }),
      };
    });
    const summaries = await this.summariesOf(rows);
    const basis = basisOf({ season, rows, qualified }, summaries);
    const known = this.published.get(slug);
    if (known?.basis === basis) return known;

    const slicer = new TimeSlicer();
    const field = await slicer.after(fieldOf(rows, summaries, qualified));
    const table = await slicer.after(seasonTable(field, season));
    const view = await slicer.after(publicSeason(season, table));
    const text = JSON.stringify(view);
    const made = {
      basis,
      tag: digestOf(text),
      gzipped: await promisify(gzip)(text),
      standings: seasonStandings(view),
    };
    this.published.set(slug, made, { size: made.gzipped.length + JSON.stringify(made.standings).length });
    return made;
  }
}
