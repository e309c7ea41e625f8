import { Controller, Header, Req } from '@nestjs/common';
import { healthSchema, hostingSchema, type Health, type Hosting } from '@plunge/contracts';
import { Refusal } from '@plunge/event';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Site } from '../../site';
import { Database } from '../../storage/database/database';
import { networkOrigins } from '../addresses';
import { Metrics } from '../metrics';
import { Route } from '../route';

@Controller('api')
export class HostingController {
  constructor(
    private readonly site: Site,
    private readonly database: Database,
    private readonly metrics: Metrics,
  ) {}

  @Route('GET', 'health', {
    allow: 'anyone',
    summary: 'Answers once the server is ready',
    answer: healthSchema,
  })
  health(): Health {
    return { status: 'ready' };
  }

  @Route('GET', 'ready', {
    allow: 'anyone',
    summary: 'Answers while the database does, and the server is not stopping',
    answer: healthSchema,
  })
  async ready(): Promise<Health> {
    if (this.site.isStopping) throw new Refusal('not-ready', 'The server is stopping.');
    await this.database.read((manager) => manager.query('SELECT 1 FROM events LIMIT 1'));
    return this.health();
  }

  @Route('GET', 'metrics', { allow: 'collector', summary: 'Figures for Prometheus', answer: 'text/plain' })
  @Header('content-type', 'text/plain; version=0.0.4; charset=utf-8')
  figures(): Promise<string> {
    return this.metrics.text();
  }

  @Route('GET', 'hosting', {
    allow: 'organizer',
    summary: 'The addresses at which phones can reach the server',
    answer: hostingSchema,
  })
  addresses(@Req() request: FastifyRequest): Hosting {
    const { host, publicUrl } = this.site.options;
    return { addresses: publicUrl ? [publicUrl] : networkOrigins(host, request.socket.localPort ?? 0) };
  }

  @Route('GET', 'openapi.json', {
    allow: 'anyone',
    summary: 'This description',
    answer: z.looseObject({ openapi: z.string() }),
  })
  describe(): object {
    return this.site.describe();
  }
}
