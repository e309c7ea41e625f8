import { Controller } from '@nestjs/common';
import type { LanguageQuery, PublicEventList, RuleSetList, StandingsReport } from '@plunge/contracts';
import { standingsReport } from '@plunge/event';
import { TRANSLATORS } from '@plunge/i18n/catalogs';
import { RULE_SETS } from '@plunge/rules';
import type { FastifyReply } from 'fastify';
import { resultsCsv, teamsCsv } from '../../spreadsheets/public-files';
import { EventsService } from '../../storage/database/events.service';
import { asText } from '../files';
import { resultsPage } from '../results-page';
import { Route } from '../route';

@Controller()
export class PublicController {
  constructor(private readonly events: EventsService) {}

  @Route('GET rule-sets')
  ruleSets(): RuleSetList {
    return { ruleSets: RULE_SETS.map(({ id, name }) => ({ id, name })) };
  }

  @Route('GET public/events')
  list(): Promise<PublicEventList> {
    return this.events.listed();
  }

  @Route('GET public/events/{slug}/standings')
  async standings(slug: string): Promise<StandingsReport> {
    return standingsReport(await this.events.publicFacts(slug));
  }

  @Route('GET public/events/{slug}/teams.csv')
  async teams(slug: string, reply: FastifyReply): Promise<string> {
    return asText(reply, 'text/csv', teamsCsv(await this.events.publicFacts(slug)));
  }

  @Route('GET public/events/{slug}/results.csv')
  async results(slug: string, reply: FastifyReply): Promise<string> {
    return asText(reply, 'text/csv', resultsCsv(await this.events.publicFacts(slug)));
  }

  @Route('GET public/events/{slug}/results.html')
  async page(slug: string, { language }: LanguageQuery, reply: FastifyReply): Promise<string> {
    return asText(
      reply,
      'text/html',
      resultsPage(await this.events.publicFacts(slug), TRANSLATORS[language]),
    );
  }
}
