import { Controller, Header } from '@nestjs/common';
import type { Health } from '@plunge/contracts';
import { Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';
import { Site } from '../../site';
import { Database } from '../../storage/database/database';
import { Metrics } from '../metrics';
import { Route } from '../route';

@Controller()
export class HostingController {
  constructor(
    private readonly database: Database,
    private readonly site: Site,
    private readonly metrics: Metrics,
  ) {}

  @Route('GET health')
  health(): Health {
    return { status: 'ready' };
  }

  @Route('GET ready')
  async ready(): Promise<Health> {
    if (this.site.isStopping) throw new Refusal('not-ready', msg('server.api.stopping'));
    await this.database.ping();
    return this.health();
  }

  @Route('GET metrics')
  @Header('content-type', 'text/plain; version=0.0.4; charset=utf-8')
  figures(): Promise<string> {
    return this.metrics.text();
  }

  @Route('GET openapi.json')
  describe(): { openapi: string } {
    return this.site.describe();
  }
}
