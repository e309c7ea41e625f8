import { Injectable } from '@nestjs/common';
import {
  LIMITS,
  type EventSummary,
  type FinalChange,
  type FinalChoice,
  type FinalPreview,
  type NewFinal,
} from '@plunge/contracts';
import {
  copyDivisions,
  enterFinalists,
  finalistsOf,
  hasPlay,
  Refusal,
  removeDivision,
  sameValue,
  stemOf,
  type Facts,
  type FinalEntry,
  type Finalist,
  type SeasonField,
} from '@plunge/event';
import { msg } from '@plunge/i18n';
import { english } from '@plunge/i18n/catalogs';
import type { EntityManager } from 'typeorm';
import { Database } from '../storage/database/database';
import { loadContents } from '../storage/database/event-contents';
import { summary } from '../storage/database/events.service';
import { TableEntity } from '../storage/entities/event-tables';
import type { Season } from '../storage/entities/season';
import { storeContents } from '../storage/event-files/store-contents';
import { TEMPLATE_TABLES, templateOf } from '../storage/event-files/template';
import { finalOf } from '../storage/seasons/season-final';
import { eventsOrganizedBy, ownSeason } from '../storage/seasons/season-rows';
import { SeasonsService } from '../storage/seasons/seasons.service';
import { finalEntry } from './final-entry';

const FIRST_CHOICE: FinalChoice = { from: 'events', top: 2, declined: [], chosen: [] };

interface Proposal {
  season: Season;
  field: SeasonField;
  preview: FinalPreview;
  finalists: Finalist[];
}

/** A team that has withdrawn from the final has declined its place. */
function lastChoice({ event, teams }: Facts): FinalChoice {
  const choice = event.finalChoice ?? FIRST_CHOICE;
  const withdrawn = teams
    .where('status', 'withdrawn')
    .flatMap(({ qualifiedAs }) => qualifiedAs?.teamId ?? []);
  return { ...choice, declined: [...choice.declined, ...withdrawn] };
}

function checkSettled({ lists, teamIds }: FinalPreview, previewed: readonly string[] | undefined): void {
  if (previewed && !sameValue(previewed, teamIds)) throw new Refusal('conflict', msg('finals.fault.changed'));
  if (lists.some(({ openPlaces }) => openPlaces > 0)) throw new Refusal('conflict', msg('finals.fault.tied'));
  if (teamIds.length === 0) throw new Refusal('conflict', msg('finals.fault.nobody'));
}

/** The organizer's last qualifier, whose settings the final gets. */
async function modelId(
  manager: EntityManager,
  organizerId: string,
  { events }: SeasonField,
): Promise<string | undefined> {
  const own = await eventsOrganizedBy(manager, organizerId);
  return events.findLast(({ id, state }) => state === 'counted' && own.has(id))?.id;
}

/** Makes a season's final, and keeps its teams up to date until it begins. */
@Injectable()
export class FinalsService {
  constructor(
    private readonly database: Database,
    private readonly seasons: SeasonsService,
  ) {}

  async preview(organizerId: string, seasonId: string, change: FinalChange): Promise<FinalPreview> {
    return (await this.propose(organizerId, seasonId, change)).preview;
  }

  async make(
    organizerId: string,
    seasonId: string,
    { name, date, teamIds, ...change }: NewFinal,
  ): Promise<EventSummary> {
    const proposal = await this.propose(organizerId, seasonId, change);
    const { season, field, finalists, preview } = proposal;
    checkSettled(preview, teamIds);
    const entryIn = async (manager: EntityManager): Promise<FinalEntry> =>
      finalEntry(manager, await eventsOrganizedBy(manager, organizerId), field, finalists, preview.choice);

    if (preview.final) {
      const lastId = await this.database.read((manager) => modelId(manager, organizerId, field));
      const model = lastId && (await this.database.facts(lastId));
      const divisions = finalists.map(({ division }) => division);
      return this.database.act({ eventId: preview.final.id, organizerId }, async (transaction) => {
        if (model) await copyDivisions(transaction, model, divisions);
        await enterFinalists(transaction, await entryIn(transaction.manager));
        return summary(await transaction.reader.event());
      });
    }
    return this.database.writeOutsideEvents(async (manager) => {
      await ownSeason(manager, organizerId, seasonId);
      // A second click finds what the first one made.
      const made = await finalOf(manager, season);
      if (made) return summary(made);
      const eventId = await this.addEvent(manager, organizerId, proposal, { name, date });
      const transaction = await this.database.begin(manager, eventId);
      await enterFinalists(transaction, await entryIn(manager));
      const { divisions, teams, event } = await transaction.facts();
      for (const { id } of divisions.all)
        if (teams.where('divisionId', id).length === 0) await removeDivision(transaction, id);
      return summary(event);
    });
  }

  private async propose(organizerId: string, seasonId: string, change: FinalChange): Promise<Proposal> {
    const made = await this.database.read(async (manager) =>
      finalOf(manager, (await ownSeason(manager, organizerId, seasonId)).season),
    );
    const { season, field, viewer } = await this.seasons.open(organizerId, seasonId);
    const facts = made && (await this.database.facts(made.id));
    const choice = { ...(facts ? lastChoice(facts) : FIRST_CHOICE), ...change };
    const { preview, finalists } = finalistsOf(season, field, viewer, choice);
    // The final may have been added to its own season.
    const waitingFor = field.events
      .filter(({ id, state }) => state !== 'counted' && id !== made?.id)
      .map(({ name }) => name);
    const final = facts ? { ...summary(facts.event), begun: hasPlay(facts) } : null;
    return { season, field, finalists, preview: { ...preview, waitingFor, final } };
  }

  /** An event with the settings of the organizer's last qualifier, and as yet no teams or tables. */
  private async addEvent(
    manager: EntityManager,
    organizerId: string,
    { season, field }: Proposal,
    chosen: Pick<NewFinal, 'name' | 'date'>,
  ): Promise<string> {
    const lastId = await modelId(manager, organizerId, field);
    if (!lastId) throw new Refusal('conflict', msg('finals.fault.noOwnEvent'));
    const name =
      chosen.name ??
      [...english(msg('finals.name', { season: season.name }))].slice(0, LIMITS.nameLength).join('').trim();
    const original = await loadContents(manager, lastId, TEMPLATE_TABLES);
    const { event, rows } = templateOf(original, { name, keepTeams: false });
    rows.delete(TableEntity);
    const { listed } = original.event;
    const final = {
      ...event,
      ...{ listed, slug: listed ? stemOf(name) : event.slug },
      ...{ date: chosen.date ?? null, finalOf: season.id, tablesLimited: false },
      // Its seeds would give away the ranks that the season withholds.
      rankTop: event.rankTop ?? season.rankTop,
    };
    return (await storeContents(this.database, manager, organizerId, { event: final, rows })).event.id;
  }
}
