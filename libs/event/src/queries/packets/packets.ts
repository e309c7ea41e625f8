// What each school takes home. Of what is private it has only its own players and its approved compliments.
import type { DeskPackets, Packet, PacketList, PacketQuery } from '@plunge/contracts';
import type { Facts } from '../../model/facts';
import { found } from '../../model/refusal';
import type { Team } from '../../model/row-types';
import { Rows } from '../../model/rows';
import type { School } from '../../model/sign-up-rows';
import { knownLanguage } from '../../model/stored-language';
import { awardsWithWinners, isShown } from '../awards/winners';
import { divisionState } from '../public/division-state';
import { publicFacts } from '../public/public-facts';
import { byName } from '../public/public-rounds';
import { missingSchools, schoolKeys, teamsOf } from '../sign-up/schools';
import { byGame } from './by-game';
import { packetTeam } from './packet-team';

type Recipient = Pick<Packet, 'id' | 'name' | 'language'> & { teams: readonly Team[] };

function asRecipient(facts: Facts, school: Pick<School, 'id' | 'name' | 'language'>): Recipient {
  const { id, name, language } = school;
  return { id, name, language: knownLanguage(language), teams: teamsOf(facts, school) };
}

/** Teams with no school are one class where no team has one. Otherwise they are strangers, and each has its own packet. */
function recipientsOf(facts: Facts): Recipient[] {
  const teams = facts.teams.all;
  const alone = teams.filter((team) => schoolKeys(team).length === 0);
  if (alone.length === teams.length) return [{ id: facts.event.id, name: null, language: null, teams }];
  const unlisted = missingSchools(teams, facts.schools.all).map((name) => ({ id: name, name }));
  return [
    ...[...facts.schools.all, ...unlisted].sort(byName).map((school) => asRecipient(facts, school)),
    ...alone.sort(byName).map((team) => ({ id: team.id, name: team.name, language: null, teams: [team] })),
  ];
}

function packetFor(facts: Facts, recipient: Recipient): Packet[] {
  const shown = publicFacts(facts);
  const teams = recipient.teams.flatMap((team) => packetTeam(facts, team) ?? []).sort(byName);
  if (teams.length === 0) return [];
  const ids = teams.map(({ id }) => id);
  const states = ids.map((id) => divisionState(shown, found(facts.teams.get(id), 'team').divisionId));
  const state = (['hidden', 'playing'] as const).find((each) => states.includes(each)) ?? 'finished';
  return [{ ...recipient, state, teams, ...byGame(shown, ids) }];
}

function packetList(facts: Facts, recipients: Recipient[]): PacketList {
  const { name, slug, timeZone, signer = null } = facts.event;
  const published = facts.rounds.all.flatMap(({ publishedAt }) => publishedAt ?? []);
  const playedAt = published.length > 0 ? Math.min(...published) : null;
  return {
    event: { name, slug, timeZone, details: publicFacts(facts).event.details, signer, playedAt },
    packets: recipients.flatMap((recipient) => packetFor(facts, recipient)),
  };
}

/** The event as it will be after the ceremony. */
function allRevealed(facts: Facts): Facts {
  return {
    ...facts,
    event: { ...facts.event, hiddenFromRound: null },
    awards: new Rows(facts.awards.all.map((award) => ({ ...award, revealed: true }))),
  };
}

export function deskPackets(facts: Facts, { unrevealed }: PacketQuery): DeskPackets {
  return {
    ...packetList(unrevealed === 'include' ? allRevealed(facts) : facts, recipientsOf(facts)),
    hasUnrevealed:
      publicFacts(facts).hiddenRounds.length > 0 ||
      awardsWithWinners(facts).some((award) => award.teamIds.length > 0 && !isShown(award)),
  };
}

export function coachPacket(facts: Facts, schoolId: string): PacketList {
  return packetList(facts, [asRecipient(facts, found(facts.schools.get(schoolId), 'school'))]);
}
