import { applyDecorators, createParamDecorator, Injectable, type ExecutionContext } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiBearerAuth, ApiCookieAuth } from '@nestjs/swagger';
import type { Allowed } from '@plunge/contracts';
import { Refusal, type Actor, type Table } from '@plunge/event';
import { msg } from '@plunge/i18n';
import type { FastifyRequest } from 'fastify';
import { bearerOf, isFromOwnPage, sessionOf } from '../access/credentials';
import { OrganizersService } from '../access/organizers.service';
import { SchoolLinksService } from '../access/school-links.service';
import { TableCodesService } from '../access/table-codes.service';
import { Site } from '../site';
import type { Coach } from '../storage/database/school-links';
import type { Organizer } from '../storage/entities/organizer';
import { SeasonsService } from '../storage/seasons/seasons.service';

declare module 'fastify' {
  interface FastifyContextConfig {
    allow?: Allowed;
    streamed?: boolean;
  }
}

const admitted = new WeakMap<FastifyRequest, Organizer | Table | Coach>();
const DOCUMENTED = {
  anyone: [],
  organizer: [ApiCookieAuth()],
  owner: [ApiCookieAuth()],
  monitor: [ApiBearerAuth()],
  coach: [ApiBearerAuth()],
  collector: [ApiBearerAuth('metrics')],
  starter: [ApiBearerAuth('starter')],
};

/** Says who may call a route. One that does not say is refused to everybody. */
export function Allow(allow: Allowed, streamed?: boolean): MethodDecorator {
  return applyDecorators(RouteConfig({ allow, streamed }), ...DOCUMENTED[allow]);
}

/** The organizer, the monitor's table or the coach that the guard let in. */
export const Caller = createParamDecorator((_: unknown, context: ExecutionContext) =>
  admitted.get(context.switchToHttp().getRequest<FastifyRequest>()),
);

/** The organizer that the guard let in, at work on the route's event. */
export const By = createParamDecorator((_: unknown, context: ExecutionContext): Actor => {
  const request = context.switchToHttp().getRequest<FastifyRequest<{ Params: { eventId: string } }>>();
  const [, id, seen] = /^([\w-]{1,64}) (\d{1,9})$/.exec(String(request.headers['plunge-desk'])) ?? [];
  return {
    eventId: request.params.eventId,
    organizerId: (admitted.get(request) as Organizer).id,
    desk: id ? { id, seen: Number(seen) } : undefined,
  };
});

/** Runs as Fastify's first hook. A Nest guard would run only after a stranger's body had been read and parsed. */
@Injectable()
export class Guard {
  constructor(
    private readonly organizers: OrganizersService,
    private readonly tableCodes: TableCodesService,
    private readonly schoolLinks: SchoolLinksService,
    private readonly seasons: SeasonsService,
    private readonly site: Site,
  ) {}

  async check(request: FastifyRequest): Promise<void> {
    if (request.is404) return;
    // PostgreSQL fails on being asked for a text with NUL in it.
    if (request.url.includes('%00')) throw new Refusal('bad-input', msg('server.api.nul'));
    const { headers, method } = request;
    const isWrite = method !== 'GET' && method !== 'HEAD';
    if (isWrite && !isFromOwnPage(headers.origin, this.site.hostOf(request.raw))) {
      throw new Refusal('forbidden', msg('public-refusals.otherSite'));
    }
    switch (request.routeOptions.config.allow) {
      case 'anyone':
        return;
      case 'organizer': {
        const { eventId, seasonId } = request.params as { eventId?: string; seasonId?: string };
        const organizer = await this.organizers.authorize(sessionOf(headers), eventId);
        if (seasonId !== undefined) await this.seasons.admit(organizer.id, seasonId);
        admitted.set(request, organizer);
        return;
      }
      case 'owner':
        admitted.set(request, await this.organizers.authorizeOwner(sessionOf(headers)));
        return;
      case 'monitor':
        admitted.set(
          request,
          await this.tableCodes.authorize(bearerOf(headers), this.site.addressOf(request.raw)),
        );
        return;
      case 'coach': {
        const coach = await this.schoolLinks.authorize(bearerOf(headers), this.site.addressOf(request.raw));
        if (isWrite) this.schoolLinks.checkRate(coach);
        admitted.set(request, coach);
        return;
      }
      case 'collector':
        if (this.site.isMetricsToken(bearerOf(headers))) return;
        throw new Refusal('signed-out', msg('server.api.metricsToken'));
      case 'starter':
        if (this.site.isStarterKey(bearerOf(headers))) return;
        throw new Refusal('signed-out', msg('server.starter.keyOnly'));
      default:
        throw new Refusal('forbidden', msg('server.api.closedRoute'));
    }
  }
}
