// Not translated: metrics are for whoever hosts the console.
import { Injectable } from '@nestjs/common';
import type { Histogram, Registry } from 'prom-client';
import { Sockets } from '../live/sockets';

export interface Answered {
  method: string;
  /** With its placeholders, so that it names no event, team or table. */
  route: string;
  status: number;
}

/** Figures for Prometheus. Nothing is loaded or counted until `start`, which a laptop never calls. */
@Injectable()
export class Metrics {
  private registry?: Registry;
  private requests?: Histogram<keyof Answered>;

  constructor(private readonly sockets: Sockets) {}

  async start(): Promise<void> {
    const { collectDefaultMetrics, Gauge, Histogram, Registry } = await import('prom-client');
    const { sockets } = this;
    const register = (this.registry = new Registry());
    collectDefaultMetrics({ register });
    this.requests = new Histogram({
      name: 'plunge_request_seconds',
      help: 'How long requests took to answer.',
      labelNames: ['method', 'route', 'status'],
      registers: [register],
    });
    new Gauge({
      name: 'plunge_sockets',
      help: 'Open live sockets.',
      registers: [register],
      collect() {
        this.set(sockets.count);
      },
    });
  }

  count(answered: Answered, ms: number): void {
    this.requests?.observe(answered, ms / 1000);
  }

  async text(): Promise<string> {
    return (await this.registry?.metrics()) ?? '';
  }
}
