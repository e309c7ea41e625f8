import type { TopicName, TopicParams, Topics } from '@plunge/contracts';
import type { Facts } from '../model/facts';
import { awardsView, evidenceView } from './awards/awards-view';
import { complimentsView } from './awards/compliments-view';
import { roundRatingsView } from './awards/ratings';
import { deskView, floorView, roundView, standingsView } from './desk/desk-views';
import { stagesView } from './play/stages-view';
import { postedStages } from './play/top-ranks';
import { publicFacts, type PublicFacts } from './public/public-facts';
import { publicRoundView } from './public/public-rounds';
import { publicSlipsView } from './public/public-slips';
import { publicBracketsView, publicStandingsView } from './public/public-standings';
import { publicTeamsView, publicTeamView } from './public/public-teams';
import { projectorsView, publicEventView } from './public/public-views';
import { signUpView } from './sign-up/sign-up-view';
import { tableView } from './table/table-view';

/** A topic's first word decides who may see it, and which facts its snapshot is made from. */
type Snapshot<Name extends TopicName> = (
  facts: Name extends `public/${string}` ? PublicFacts : Facts,
  params: TopicParams<Name>,
) => Topics[Name];

const SNAPSHOTS: { [Name in TopicName]: Snapshot<Name> } = {
  'table/{code}': (facts, { code }) => tableView(facts, code),
  'desk/{eventId}': deskView,
  'desk/{eventId}/sign-up': signUpView,
  'desk/{eventId}/floor': floorView,
  'desk/{eventId}/rounds/{roundId}': (facts, { roundId }) => roundView(facts, roundId),
  'desk/{eventId}/divisions/{divisionId}/stages': (facts, { divisionId }) => stagesView(facts, divisionId),
  'desk/{eventId}/divisions/{divisionId}/posted': (facts, { divisionId }) =>
    postedStages(facts, divisionId, facts.event.rankTop ?? null),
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
  'public/{slug}/{divisionId}/slips': (facts, { divisionId }) => publicSlipsView(facts, divisionId),
  'public/{slug}/{divisionId}/standings': (facts, { divisionId }) => publicStandingsView(facts, divisionId),
};

export const TOPIC_NAMES = Object.keys(SNAPSHOTS) as TopicName[];

export type Params = Record<string, string | undefined>;

export function snapshotOf(name: TopicName, facts: Facts, params: Params): unknown {
  const snapshot = SNAPSHOTS[name] as (facts: Facts | PublicFacts, params: Params) => unknown;
  return snapshot(name.startsWith('public/') ? publicFacts(facts) : facts, params);
}
