import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { log } from '../log';
import { Site } from '../site';
import { Metrics } from './metrics';

/** Inside the ten seconds that Docker gives a container to stop. */
const FINISH_WITHIN_MS = 8_000;

/** Follows each request to its end: for the log, the metrics and a clean stop. */
@Injectable()
export class Requests {
  private inFlight = 0;

  constructor(
    private readonly site: Site,
    private readonly metrics: Metrics,
  ) {}

  follow(request: FastifyRequest, { raw: response }: FastifyReply): void {
    const began = performance.now();
    this.inFlight++;
    if (this.site.isStopping) response.setHeader('connection', 'close');
    response.on('close', () => {
      this.inFlight--;
      if (!this.site.options.metricsToken && !log.isLevelEnabled('info')) return;
      const { method, routeOptions } = request;
      // 499 is nginx's word for a caller who left before the answer.
      const status = response.writableEnded ? response.statusCode : 499;
      const answered = { method, route: routeOptions.url ?? 'none', status };
      const ms = performance.now() - began;
      this.metrics.count(answered, ms);
      // Pages that have no socket ask every few seconds, which would bury the other lines.
      const isPoll = status < 400 && answered.route.startsWith('/api/live/');
      // Not translated: it is for the log.
      log[isPoll ? 'debug' : 'info']({ ...answered, ms: Math.round(ms) }, 'Answered a request.');
    });
  }

  async finished(): Promise<void> {
    const until = performance.now() + FINISH_WITHIN_MS;
    while (this.inFlight > 0 && performance.now() < until) await sleep(10);
  }
}
