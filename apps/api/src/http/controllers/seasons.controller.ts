import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { Controller, type StreamableFile } from '@nestjs/common';
import type {
  CreatedSeason,
  NewSeason,
  SeasonChange,
  SeasonEvents,
  SeasonExportQuery,
  SeasonList,
  SeasonPair,
  SeasonSplit,
  SeasonStandings,
} from '@plunge/contracts';
import { dismissInSeason, joinInSeason, splitInSeason } from '@plunge/event';
import type { FastifyReply } from 'fastify';
import { seasonFile } from '../../spreadsheets/export-file';
import type { Organizer } from '../../storage/entities/organizer';
import { SeasonsService } from '../../storage/seasons/seasons.service';
import { download, takesGzip } from '../files';
import { Route } from '../route';

/** Makes the reply a 304 if the caller has this tag, or else readies it for JSON. */
function isUnchanged(reply: FastifyReply, tag: string): boolean {
  // No cache may keep it: an event's results may be hidden next.
  reply.header('cache-control', 'no-store').header('etag', `W/"${tag}"`);
  const isKnown = reply.request.headers['if-none-match']?.includes(tag) === true;
  if (isKnown) reply.status(304);
  else reply.type('application/json; charset=utf-8');
  return isKnown;
}

@Controller()
export class SeasonsController {
  constructor(private readonly seasons: SeasonsService) {}

  @Route('GET seasons')
  list(organizer: Organizer): Promise<SeasonList> {
    return this.seasons.list(organizer.id);
  }

  @Route('POST seasons')
  create(organizer: Organizer, body: NewSeason): Promise<CreatedSeason> {
    return this.seasons.create(organizer.id, body);
  }

  @Route('GET seasons/{seasonId}')
  async read(organizer: Organizer, seasonId: string, reply: FastifyReply): Promise<Buffer | undefined> {
    const { tag, view } = await this.seasons.desk(organizer.id, seasonId);
    return isUnchanged(reply, tag) ? undefined : Buffer.from(JSON.stringify(await view()));
  }

  @Route('PATCH seasons/{seasonId}')
  change(organizer: Organizer, seasonId: string, body: SeasonChange): Promise<void> {
    return this.seasons.change(organizer.id, seasonId, body);
  }

  @Route('DELETE seasons/{seasonId}')
  delete(organizer: Organizer, seasonId: string): Promise<void> {
    return this.seasons.delete(organizer.id, seasonId);
  }

  @Route('POST seasons/{seasonId}/events')
  addEvents(organizer: Organizer, seasonId: string, { eventIds }: SeasonEvents): Promise<void> {
    return this.seasons.addEvents(organizer.id, seasonId, eventIds);
  }

  @Route('DELETE seasons/{seasonId}/events/{id}')
  removeEvent(organizer: Organizer, seasonId: string, eventId: string): Promise<void> {
    return this.seasons.removeEvent(organizer.id, seasonId, eventId);
  }

  @Route('POST seasons/{seasonId}/joins')
  join(organizer: Organizer, seasonId: string, body: SeasonPair): Promise<void> {
    return this.seasons.mark(organizer.id, seasonId, joinInSeason, body);
  }

  @Route('POST seasons/{seasonId}/splits')
  split(organizer: Organizer, seasonId: string, body: SeasonSplit): Promise<void> {
    return this.seasons.mark(organizer.id, seasonId, splitInSeason, body);
  }

  @Route('POST seasons/{seasonId}/dismissals')
  dismiss(organizer: Organizer, seasonId: string, body: SeasonPair): Promise<void> {
    return this.seasons.mark(organizer.id, seasonId, dismissInSeason, body);
  }

  @Route('GET seasons/{seasonId}/exports/{name}')
  async export(
    organizer: Organizer,
    seasonId: string,
    name: string,
    query: SeasonExportQuery,
  ): Promise<StreamableFile> {
    const { view } = await this.seasons.desk(organizer.id, seasonId);
    return download(await seasonFile(await view(), name, query));
  }

  @Route('GET public/seasons/{slug}')
  async page(slug: string, reply: FastifyReply): Promise<Buffer | undefined> {
    const { tag, gzipped } = await this.seasons.atLink(slug);
    if (isUnchanged(reply, tag)) return undefined;
    if (!takesGzip(reply.request.headers)) return promisify(gunzip)(gzipped);
    reply.header('content-encoding', 'gzip');
    return gzipped;
  }

  @Route('GET public/seasons/{slug}/standings')
  async standings(slug: string): Promise<SeasonStandings> {
    return (await this.seasons.atLink(slug)).standings;
  }
}
