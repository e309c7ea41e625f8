// All that a season needs of one event. It is made from public facts, and is small enough to keep for many events.
import type { SeasonEvent, SeasonRecord } from '@plunge/contracts';
import type { Message } from '@plunge/i18n';
import { earnedIn, type Earned } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import type { Event } from '../../model/row-types';
import { dateOf } from '../details/event-details';
import { latestStandings } from '../play/draw';
import { finalPlaces } from '../play/final-places';
import { hasBegun, publishedRounds } from '../play/stage-order';
import { meetingsOf, stageRecord, type Play } from '../play/stage-record';
import { publicGlance } from '../public/glance';
import { publicFacts } from '../public/public-facts';

export interface SummaryResult extends Earned, SeasonRecord {
  /** The number of teams in its division. */
  of: number;
  withdrawn: boolean;
}

export interface SummaryTeam {
  id: string;
  name: string;
  schools: string[];
  /** Null until the event counts, and for a team that was added after it. */
  result: SummaryResult | null;
  /** In a final, its id in the event where it qualified. */
  qualifiedAs?: string;
}

export interface SeasonSummary extends SeasonEvent {
  id: string;
  createdAt: number;
  rankTop: number | null;
  divisions: { name: string; nameMessage: Message | null; teams: SummaryTeam[] }[];
}

export function seasonSummary(facts: Facts): SeasonSummary {
  const shown = publicFacts(facts);
  const { id, slug, listed, createdAt } = facts.event;
  const { name, rankTop } = shown.event;
  const { date, state: progress } = publicGlance(facts);
  const state = shown.hiddenRounds.length > 0 ? 'hidden' : progress === 'finished' ? 'counted' : progress;
  return {
    ...{ id, name, date, state, slug: listed ? slug : null, createdAt, rankTop },
    divisions: shown.divisions.all.map((division) => {
      const results = state === 'counted' ? resultsIn(shown, division.id) : undefined;
      return {
        name: division.name,
        nameMessage: division.nameMessage ?? null,
        teams: shown.teams.where('divisionId', division.id).map(({ id, name, schools }) => ({
          id,
          name,
          schools,
          result: results?.get(id) ?? null,
          qualifiedAs: facts.teams.get(id)?.qualifiedAs?.teamId,
        })),
      };
    }),
  };
}

/** For an event that the server has no room to load. It is listed, and does not count. */
export function unreadSummary(event: Event): SeasonSummary {
  const { id, name, slug, listed, createdAt, rankTop = null } = event;
  const head = { id, name, date: dateOf(event), slug: listed ? slug : null, createdAt, rankTop };
  return { ...head, state: 'too-large', divisions: [] };
}

function resultsIn(play: Play, divisionId: string): Map<string, SummaryResult> {
  const field = fieldOf(play, divisionId);
  const { records, played } = recordsIn(play, divisionId);
  const places = finalPlaces(play, divisionId).map(({ team, place }) => [team, place] as const);
  const order = new Map<string, number | null>(
    places.length > 0 ? places : latestStandings(play, divisionId).map(({ team, rank }) => [team, rank]),
  );
  const finishes = field.map(({ id, withdrawn }) => ({
    ...{ id, withdrawn, played: played.has(id) },
    order: withdrawn ? null : (order.get(id) ?? field.length),
  }));
  return new Map(
    earnedIn(finishes).map(({ id, place, tiedWith, points, withdrawn }) => {
      const { wins = 0, draws = 0, losses = 0 } = records.get(id) ?? {};
      return [id, { place, tiedWith, points, withdrawn, of: field.length, wins, draws, losses }];
    }),
  );
}

/** A division's teams, each as it was when its last stage finished. So none who comes or goes afterward moves the points. */
function fieldOf(play: Play, divisionId: string): { id: string; withdrawn: boolean }[] {
  const begun = play.stages.where('divisionId', divisionId).filter((stage) => hasBegun(play, stage));
  const statuses = new Map(
    begun.flatMap((stage) => stageRecord(play, stage).teams.map(({ id, status }) => [id, status])),
  );
  const passedOver = new Set(begun[0]?.draw?.passedOver);
  return play.teams
    .where('divisionId', divisionId)
    .filter(({ id }) => statuses.has(id) || passedOver.has(id) || begun.length === 0)
    .map(({ id, status }) => ({ id, withdrawn: (statuses.get(id) ?? status) === 'withdrawn' }));
}

/** Each team's record over all the stages. As in the standings, a bye is a win only in Swiss rounds. */
function recordsIn(
  play: Play,
  divisionId: string,
): { records: Map<string, SeasonRecord>; played: Set<string> } {
  const [records, played] = [new Map<string, SeasonRecord>(), new Set<string>()];
  const note = (team: string, outcome: keyof SeasonRecord): void => {
    const record = records.get(team) ?? { wins: 0, draws: 0, losses: 0 };
    record[outcome]++;
    records.set(team, record);
  };
  const outcomeOf = (lead: number): keyof SeasonRecord => (lead > 0 ? 'wins' : lead < 0 ? 'losses' : 'draws');
  for (const stage of play.stages.where('divisionId', divisionId)) {
    const matches = publishedRounds(play, stage).flatMap(({ id }) => play.matches.where('roundId', id));
    for (const meeting of matches.flatMap((match) => meetingsOf(match, 0))) {
      if (meeting.kind === 'played') {
        note(meeting.a, outcomeOf(meeting.points.a - meeting.points.b));
        note(meeting.b, outcomeOf(meeting.points.b - meeting.points.a));
        played.add(meeting.a).add(meeting.b);
      } else if (meeting.kind === 'forfeit' || meeting.kind === 'neither-came') {
        note(meeting.a, meeting.kind === 'forfeit' ? 'wins' : 'losses');
        note(meeting.b, 'losses');
      } else if (meeting.kind === 'bye' && stage.kind === 'swiss') note(meeting.a, 'wins');
    }
  }
  return { records, played };
}
