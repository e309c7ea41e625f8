import { Controller } from '@nestjs/common';
import type { TimeAnswer, TopicQuery } from '@plunge/contracts';
import type { FastifyReply } from 'fastify';
import { bearerOf, sessionOf } from '../../access/credentials';
import { Polls } from '../../live/polls';
import { Sockets } from '../../live/sockets';
import { Site } from '../../site';
import { takesGzip } from '../files';
import { Route } from '../route';

/** What the socket gives, for pages that cannot open one. */
@Controller()
export class LiveController {
  constructor(
    private readonly polls: Polls,
    private readonly sockets: Sockets,
    private readonly site: Site,
  ) {}

  @Route('GET live/time')
  time(reply: FastifyReply): TimeAnswer {
    reply.header('cache-control', 'no-store');
    return { now: Date.now(), epoch: this.sockets.epoch };
  }

  @Route('GET live/snapshot')
  async snapshot({ topic }: TopicQuery, reply: FastifyReply): Promise<Buffer | undefined> {
    const { headers, raw } = reply.request;
    // No cache may keep even a public snapshot: its results may be hidden next, or its link ended.
    reply.header('cache-control', 'no-store');
    const credentials = { session: sessionOf(headers), address: this.site.addressOf(raw) };
    const message = await this.polls.answer(topic, bearerOf(headers), credentials);
    reply.header('etag', `W/${message.tag}`);
    if (headers['if-none-match']?.includes(message.tag)) return void reply.status(304);
    const { data, binary } = message.payload(takesGzip(headers));
    if (binary) reply.header('content-encoding', 'gzip');
    reply.type('application/json; charset=utf-8');
    return data;
  }
}
