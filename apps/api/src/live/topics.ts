import { Injectable } from '@nestjs/common';
import type { TopicName, TopicParams, Topics } from '@plunge/contracts';
import { OrganizersService } from '../access/organizers.service';
import { TableCodesService } from '../access/table-codes.service';
import { awardsView, evidenceView } from '../awards/awards-view';
import { complimentsView } from '../awards/compliments-view';
import { roundRatingsView } from '../awards/ratings';
import type { Facts } from '../database/facts';
import { EventsService } from '../events/events.service';
import { atLink } from '../events/public-link';
import type { Table } from '../events/table.entity';
import { Refusal } from '../refusal';
import { stagesView } from '../stages/stages-view';
import { deskView, floorView, roundView, standingsView } from '../views/desk-views';
import { publicFacts, type PublicFacts } from '../views/public-facts';
import { publicRoundView } from '../views/public-rounds';
import { publicBracketsView, publicStandingsView } from '../views/public-standings';
import { groundworkFor, publicTeamsView, publicTeamView } from '../views/public-teams';
import { projectorsView, publicEventView } from '../views/public-views';
import { tableView } from '../views/table-view';

/** A topic's first word decides who may see it, and which facts its snapshot is made from. */
type Snapshot<Name extends TopicName> = (
  facts: Name extends `public/${string}` ? PublicFacts : Facts,
  params: TopicParams<Name>,
) => Topics[Name];

const SNAPSHOTS: { [Name in TopicName]: Snapshot<Name> } = {
  'table/{code}': (facts, { code }) => tableView(facts, code),
  'desk/{eventId}': deskView,
  'desk/{eventId}/floor': floorView,
  'desk/{eventId}/rounds/{roundId}': (facts, { roundId }) => roundView(facts, roundId),
  'desk/{eventId}/divisions/{divisionId}/stages': (facts, { divisionId }) => stagesView(facts, divisionId),
  'desk/{eventId}/standings': standingsView,
  'desk/{eventId}/awards': awardsView,
  'desk/{eventId}/awards/{awardId}/teams/{teamId}': evidenceView,
  'desk/{eventId}/rounds/{roundId}/ratings': roundRatingsView,
  'desk/{eventId}/compliments': complimentsView,
  'public/{slug}': publicEventView,
  'public/{slug}/projectors': projectorsView,
  'public/{slug}/teams': publicTeamsView,
  'public/{slug}/teams/{teamId}': (facts, { teamId }) => publicTeamView(facts, teamId),
  'public/{slug}/{divisionId}/rounds/{number}': (facts, { divisionId, number }) =>
    publicRoundView(facts, divisionId, Number(number)),
  'public/{slug}/{divisionId}/brackets': (facts, { divisionId }) => publicBracketsView(facts, divisionId),
  'public/{slug}/{divisionId}/round': (facts, { divisionId }) => publicRoundView(facts, divisionId),
  'public/{slug}/{divisionId}/standings': (facts, { divisionId }) => publicStandingsView(facts, divisionId),
};

export const TOPIC_NAMES = Object.keys(SNAPSHOTS) as TopicName[];

const PATTERNS = TOPIC_NAMES.map((name) => ({
  name,
  // A number has one spelling, so that nobody can have the same long snapshot built many times over.
  pattern: new RegExp(
    `^${name.replace(/\{(\w+)}/g, (_, key: string) => `(?<${key}>${key === 'number' ? '0|[1-9]\\d*' : '[^/]+'})`)}$`,
  ),
}));

type Params = Record<string, string | undefined>;

export function snapshotOf(name: TopicName, facts: Facts, params: Params): unknown {
  const snapshot = SNAPSHOTS[name] as (facts: Facts | PublicFacts, params: Params) => unknown;
  return snapshot(name.startsWith('public/') ? publicFacts(facts) : facts, params);
}

export interface Topic {
  path: string;
  eventId: string;
  /** The table whose topic it is. */
  table?: Table;
  /** The one team or table that it is about. */
  subject?: string;
  snapshot: (facts: Facts) => unknown;
  /** Steps that leave less for `snapshot` to do at once. */
  groundwork?: (facts: Facts) => Iterator<unknown>;
  /** Whether the asker may still see it, where the facts alone cannot say. */
  recheck?: () => Promise<boolean>;
}

export interface Credentials {
  session: string | undefined;
  address: string;
}

@Injectable()
export class TopicsService {
  constructor(
    private readonly organizers: OrganizersService,
    private readonly tableCodes: TableCodesService,
    private readonly events: EventsService,
  ) {}

  /** The topic at a path, if the asker may see it. No guard runs on a socket, so each subscription comes through here. */
  async admit(path: string, { session, address }: Credentials): Promise<Topic> {
    const known = PATTERNS.find(({ pattern }) => pattern.test(path));
    if (!known) throw new Refusal('not-found', 'There is no such topic.');
    const params: Params = { ...known.pattern.exec(path)?.groups };
    const snapshot = (facts: Facts, values: Params): unknown => snapshotOf(known.name, facts, values);

    if (known.name.startsWith('public/')) {
      const eventId = await this.events.idOfSlug(params['slug'] ?? '');
      const subject = params['teamId'];
      const groundwork = (facts: Facts): Iterator<unknown> => groundworkFor(publicFacts(facts), subject);
      return {
        path,
        eventId,
        subject,
        groundwork: subject ? groundwork : undefined,
        snapshot: (facts) => snapshot(atLink(facts, params['slug']), params),
      };
    }
    if (known.name.startsWith('table/')) {
      const table = await this.tableCodes.admit(params['code'], address);
      return {
        path,
        eventId: table.eventId,
        table,
        subject: table.id,
        snapshot: (facts) => snapshot(facts, { code: table.code }),
      };
    }
    const eventId = params['eventId'] ?? '';
    await this.organizers.admit(session, eventId);
    const recheck = (): Promise<boolean> =>
      this.organizers.admit(session, eventId).then(
        () => true,
        (error: unknown) => {
          if (error instanceof Refusal) return false;
          throw error;
        },
      );
    return { path, eventId, recheck, snapshot: (facts) => snapshot(facts, params) };
  }
}
