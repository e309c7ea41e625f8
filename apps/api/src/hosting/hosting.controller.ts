import { Controller, Req } from '@nestjs/common';
import { healthSchema, hostingSchema, type Health, type Hosting } from '@plunge/contracts';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Route } from '../route';
import { networkOrigins } from './addresses';

/** What only the code that starts the server knows. */
export abstract class Site {
  abstract readonly host: string;
  abstract describe(): object;
}

@Controller('api')
export class HostingController {
  constructor(private readonly site: Site) {}

  @Route('GET', 'health', {
    allow: 'anyone',
    summary: 'Answers once the server is ready',
    answer: healthSchema,
  })
  health(): Health {
    return { status: 'ready' };
  }

  @Route('GET', 'hosting', {
    allow: 'organizer',
    summary: 'The addresses at which phones can reach the server',
    answer: hostingSchema,
  })
  addresses(@Req() request: FastifyRequest): Hosting {
    return { addresses: networkOrigins(this.site.host, request.socket.localPort ?? 0) };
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
