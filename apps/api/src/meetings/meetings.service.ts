import { Injectable } from '@nestjs/common';
import { SEASON_LIMITS, type EventSummary, type MeetingProposal, type NewMeeting } from '@plunge/contracts';
import {
  deskGlance,
  meetingsName,
  nextMeetingDate,
  nextMeetingName,
  Refusal,
  type Actor,
  type Event,
  type Facts,
} from '@plunge/event';
import { msg } from '@plunge/i18n';
import { isRehearsal } from '@plunge/tournament';
import type { EntityManager } from 'typeorm';
import { newId } from '../new-id';
import { Database } from '../storage/database/database';
import { loadContents } from '../storage/database/event-contents';
import { summary } from '../storage/database/events.service';
import { MembershipEntity } from '../storage/entities/event-tables';
import { SeasonEventEntity } from '../storage/entities/season';
import { laterMeetings, releaseCodes } from '../storage/event-files/moving-codes';
import { storeContents } from '../storage/event-files/store-contents';
import { TEMPLATE_TABLES } from '../storage/event-files/template';
import { insertSeason, insertSeasonEvents } from '../storage/seasons/season-rows';
import { meetingAfter } from './meeting-after';

async function ownLaterMeeting(
  manager: EntityManager,
  { eventId, organizerId }: Actor,
): Promise<EventSummary | null> {
  for (const event of await laterMeetings(manager, eventId))
    if (await manager.existsBy(MembershipEntity, { eventId: event.id, organizerId })) return summary(event);
  return null;
}

/** It joins the last meeting's seasons, or starts one with it. A season that is full is passed over. */
async function joinSeasons(
  manager: EntityManager,
  organizerId: string,
  last: Event,
  nextId: string,
): Promise<void> {
  const seasonIds: string[] = [];
  for (const { seasonId } of await manager.findBy(SeasonEventEntity, { eventId: last.id }))
    if ((await manager.countBy(SeasonEventEntity, { seasonId })) < SEASON_LIMITS.events)
      seasonIds.push(seasonId);
  for (const seasonId of seasonIds) await insertSeasonEvents(manager, organizerId, seasonId, [nextId]);
  if (seasonIds.length === 0)
    await insertSeason(manager, organizerId, { name: meetingsName(last.name), eventIds: [last.id, nextId] });
}

function proposalFor(facts: Facts): Omit<MeetingProposal, 'later'> {
  if (isRehearsal(facts.event.id)) throw new Refusal('conflict', msg('meetings.ofRehearsal'));
  return {
    name: nextMeetingName(facts.event),
    date: nextMeetingDate(facts, Date.now()),
    finished: deskGlance(facts).state === 'finished',
  };
}

/** Makes a class's or club's next event from its last. */
@Injectable()
export class MeetingsService {
  constructor(private readonly database: Database) {}

  async propose(by: Actor): Promise<MeetingProposal> {
    const later = await this.database.read((manager) => ownLaterMeeting(manager, by));
    return { ...(await this.database.query(by.eventId, proposalFor)), later };
  }

  /** One write, so that no code is ever without a table, and a second click finds what the first one made. */
  async make(by: Actor, { unfinished, ...chosen }: NewMeeting): Promise<EventSummary> {
    const { database } = this;
    // Loaded first, so that other writes do not wait for that.
    await database.facts(by.eventId);
    return database.writeOutsideEvents(async (manager) => {
      const later = await ownLaterMeeting(manager, by);
      if (later) return later;
      const facts = await (await database.begin(manager, by.eventId)).facts();
      const { finished, ...proposed } = proposalFor(facts);
      if (!finished && !unfinished) throw new Refusal('conflict', msg('meetings.notFinished'));

      const last = await loadContents(manager, by.eventId, TEMPLATE_TABLES);
      const next = meetingAfter(facts, last, { ...proposed, ...chosen });
      await releaseCodes(database, manager, facts.tables.all);
      const { event } = await storeContents(database, manager, by.organizerId, next);
      const others = (await manager.findBy(MembershipEntity, { eventId: by.eventId }))
        .filter(({ organizerId }) => organizerId !== by.organizerId)
        .map(({ organizerId }) => ({ id: newId(), organizerId, invited: true }));
      await (await database.begin(manager, event.id)).insert('memberships', others);
      await joinSeasons(manager, by.organizerId, facts.event, event.id);
      return summary(event);
    });
  }
}
