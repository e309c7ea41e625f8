import { applyDecorators, Controller, Header, Param, Res } from '@nestjs/common';
import {
  publicEventListSchema,
  ruleSetListSchema,
  standingsReportSchema,
  type PublicEventList,
  type RuleSetList,
  type StandingsReport,
} from '@plunge/contracts';
import { atLink, publicFacts, standingsReport, type PublicFacts } from '@plunge/event';
import { RULE_SETS } from '@plunge/rules';
import type { FastifyReply } from 'fastify';
import { resultsCsv, teamsCsv } from '../../spreadsheets/public-files';
import { Database } from '../../storage/database/database';
import { EventsService } from '../../storage/database/events.service';
import { resultsPage } from '../results-page';
import { Route } from '../route';

/** A route that a page of any site may read. */
function PublicRoute(
  path: string,
  summary: string,
  answer: Parameters<typeof Route>[2]['answer'],
): MethodDecorator {
  return applyDecorators(
    Route('GET', path, { allow: 'anyone', summary, answer }),
    Header('access-control-allow-origin', '*'),
    Header('cross-origin-resource-policy', 'cross-origin'),
  );
}

const CSV = 'text/csv; charset=utf-8';

@Controller('api')
export class PublicController {
  constructor(
    private readonly database: Database,
    private readonly events: EventsService,
  ) {}

  @PublicRoute('rule-sets', 'Every game that can be scored', ruleSetListSchema)
  ruleSets(): RuleSetList {
    return { ruleSets: RULE_SETS.map(({ id, name }) => ({ id, name })) };
  }

  @PublicRoute('public/events', 'The listed events', publicEventListSchema)
  async list(): Promise<PublicEventList> {
    return { events: await this.events.listed() };
  }

  @PublicRoute('public/events/:slug/standings', "Each division's standings", standingsReportSchema)
  async standings(@Param('slug') slug: string): Promise<StandingsReport> {
    return standingsReport(await this.factsOf(slug));
  }

  @PublicRoute('public/events/:slug/teams.csv', 'The teams, without players', 'text/csv')
  async teams(@Param('slug') slug: string, @Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    const csv = teamsCsv(await this.factsOf(slug));
    reply.type(CSV);
    return csv;
  }

  @PublicRoute('public/events/:slug/results.csv', 'The results of finished rounds', 'text/csv')
  async results(
    @Param('slug') slug: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    const csv = resultsCsv(await this.factsOf(slug));
    reply.type(CSV);
    return csv;
  }

  @PublicRoute(
    'public/events/:slug/results.html',
    'The results as one page that needs no server',
    'text/html',
  )
  async page(@Param('slug') slug: string, @Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    const html = resultsPage(await this.factsOf(slug));
    reply.type('text/html; charset=utf-8');
    return html;
  }

  private async factsOf(slug: string): Promise<PublicFacts> {
    return publicFacts(atLink(await this.database.facts(await this.events.idOfSlug(slug)), slug));
  }
}
