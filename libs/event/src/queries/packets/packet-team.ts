// One team's part of a packet. All that it says of play comes from the public's facts.
import type { PacketRound, PacketTeam, PublicTeamRound } from '@plunge/contracts';
import { messageOf, msg, type Message } from '@plunge/i18n';
import type { Facts } from '../../model/facts';
import type { Team } from '../../model/row-types';
import { awardsWithWinners } from '../awards/winners';
import { finalPlaces } from '../play/final-places';
import { divisionName } from '../play/stage-order';
import { matchesOfTeam, recordOf, resultFor } from '../play/team-record';
import { divisionState } from '../public/division-state';
import { memoizePerDivision } from '../public/memoize-per-division';
import { publicFacts, type PublicFacts } from '../public/public-facts';
import { publicTeamView } from '../public/public-teams';
import { isShared } from '../sign-up/schools';

const placesIn = memoizePerDivision((facts, divisionId) => {
  const of = facts.teams
    .where('divisionId', divisionId)
    .filter(({ status }) => status !== 'withdrawn').length;
  const final = divisionState(facts, divisionId) === 'finished';
  const all = finalPlaces(facts, divisionId);
  // A team that withdrew after a stage keeps its place in it.
  const shown = { of: Math.max(of, all.length), final };
  return new Map(
    all
      .filter(({ place }) => place <= (facts.event.rankTop ?? Infinity))
      .map(({ team, place }) => [team, { place, ...shown }]),
  );
});

function titleOf({ number, name, nameMessage, match }: PublicTeamRound): Message {
  if (match?.title) return messageOf({ ...match, title: match.title }, 'title');
  return name ? messageOf({ name, nameMessage }, 'name') : msg('common.round', { number });
}

function outcomeOf(
  facts: PublicFacts,
  teamId: string,
  { number, match, bye }: PublicTeamRound,
): PacketRound['outcome'] {
  if (!match) return bye ? 'bye' : 'excused';
  if (match.state === 'hidden' || match.state === 'void') return match.state;
  const played = matchesOfTeam(facts, teamId).find(
    ({ roundId }) => facts.rounds.get(roundId)?.number === number,
  );
  const result = played && resultFor(played, teamId);
  if (!result) return 'unfinished';
  if (match.state === 'forfeit') return result === 'win' ? 'forfeitWon' : 'forfeitLost';
  if (result === 'draw' || match.points.a !== match.points.b) return result;
  return result === 'win' ? 'deciderWon' : 'deciderLost';
}

function packetRound(facts: PublicFacts, teamId: string, round: PublicTeamRound): PacketRound {
  const { match } = round;
  const [own, other] = match?.teams.a.id === teamId ? (['a', 'b'] as const) : (['b', 'a'] as const);
  const score = match?.state === 'finished' ? match.points : { a: 0, b: 0 };
  return {
    title: titleOf(round),
    opponent: match?.teams[other].name ?? null,
    outcome: outcomeOf(facts, teamId, round),
    points: score[own],
    against: score[other],
  };
}

/** Undefined for a team that has been in no published round and has no award. */
export function packetTeam(facts: Facts, team: Team): PacketTeam | undefined {
  const shown = publicFacts(facts);
  const { id, name, schools, divisionId } = team;
  const view = publicTeamView(shown, id);
  const awards = awardsWithWinners(facts).filter(({ publicTeamIds }) => publicTeamIds.includes(id));
  if (!view || (awards.length === 0 && !view.rounds.some(({ match, bye }) => match ?? bye))) return undefined;
  return {
    ...{ id, name, schools },
    // Nothing says which of a shared team's players are this school's.
    players: isShared(team) ? [] : team.players,
    division: facts.divisions.all.length > 1 ? divisionName(facts, divisionId) : null,
    withdrawn: view.withdrawn,
    place: placesIn(shown, divisionId).get(id) ?? null,
    record: recordOf(shown, id),
    rounds: view.rounds.map((round) => packetRound(shown, id, round)),
    awards: awards.map((award) => ({
      kind: award.kind,
      place: award.place,
      title: messageOf(award, 'title'),
    })),
    compliment: team.compliment ?? null,
  };
}
