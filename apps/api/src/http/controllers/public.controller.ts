import { Controller, StreamableFile } from '@nestjs/common';
import type { LanguageQuery, PublicEventList, RuleSetList, StandingsReport } from '@plunge/contracts';
import { calendarFile, readPicture, standingsReport, stemOf } from '@plunge/event';
import { TRANSLATORS } from '@plunge/i18n/catalogs';
import { RULE_SETS } from '@plunge/rules';
import type { FastifyReply } from 'fastify';
import { resultsCsv, teamsCsv } from '../../spreadsheets/public-files';
import { EventsService } from '../../storage/database/events.service';
import { asText } from '../files';
import { resultsPage } from '../results-page';
import { Route } from '../route';

// Not translated: they are headers.
const LOGO_HEADERS = {
  // A new logo has a new address. It is private so that no proxy goes on serving it at a link that has ended.
  'cache-control': 'private, max-age=31536000, immutable',
  'content-security-policy': "default-src 'none';sandbox",
};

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

  @Route('GET public/events/{slug}/calendar.ics')
  async calendar(slug: string, reply: FastifyReply): Promise<string> {
    const facts = await this.events.publicFacts(slug);
    const text = calendarFile(facts, Date.now());
    // Not translated: it is a header.
    reply.header('content-disposition', `attachment; filename="${stemOf(facts.event.name)}.ics"`);
    return asText(reply, 'text/calendar', text);
  }

  @Route('GET public/events/{slug}/logos/{logoId}')
  async logo(slug: string, logoId: string, reply: FastifyReply): Promise<StreamableFile> {
    const bytes = await this.events.logo(slug, logoId);
    reply.headers(LOGO_HEADERS);
    return new StreamableFile(bytes, { type: readPicture(bytes)?.type });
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
