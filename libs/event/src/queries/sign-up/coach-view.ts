// All that a school's link can see. What it says of play comes from the public's facts, so hidden results stay hidden.
import type { CoachSeat, CoachTeam, CoachView, PublicMatch } from '@plunge/contracts';
import { namedAfterPlayer } from '@plunge/tournament/names';
import type { Facts } from '../../model/facts';
import { found } from '../../model/refusal';
import type { Monitor, Team } from '../../model/row-types';
import type { Entry, School } from '../../model/sign-up-rows';
import { knownLanguage } from '../../model/stored-language';
import { publicFacts, type PublicFacts } from '../public/public-facts';
import { divisionState } from '../public/division-state';
import { publicTeamView } from '../public/public-teams';
import { capOf, placesLeft, waitsFor } from './caps';
import {
  fieldsOf,
  isCheckInOpen,
  isWaitlisted,
  requestOf,
  signUpState,
  teamsAndWaitlisted,
  versionOf,
  waitlistOf,
} from './entries';
import { hasStarted } from '../play/held-names';
import { isShared, monitorsOf, teamsOf } from './schools';

/** Whether its school's coach may remove a monitor: one that is theirs alone, and that no published round has or needs. */
export function isRemovable(facts: Facts, monitor: Monitor): boolean {
  const { id } = monitor;
  if (isShared(monitor) || (hasStarted(facts) && facts.tables.where('monitorId', id).length > 0))
    return false;
  return !facts.matches.all.some(
    ({ monitorId, formerSeats, roundId }) =>
      formerSeats.some((seat) => seat.monitorId === id) ||
      (monitorId === id && facts.rounds.get(roundId)?.publishedAt),
  );
}

function stateOf({ state }: PublicMatch): CoachSeat['state'] {
  return state === 'waiting' || state === 'playing' || state === 'hidden' ? state : 'over';
}

function playOf(facts: PublicFacts, teamId: string): Pick<CoachTeam, 'seat' | 'nextRound'> {
  const { current, rounds = [], nextRound = null } = publicTeamView(facts, teamId) ?? {};
  const last = current && rounds.at(-1);
  if (!last || (!last.match && !last.bye)) return { seat: null, nextRound };
  const { match } = last;
  const seat: CoachSeat = {
    round: last.number,
    roundName: last.name,
    roundNameMessage: last.nameMessage,
    state: match ? stateOf(match) : 'bye',
    table: match?.table ?? null,
    wave: match && current.waves > 1 ? match.wave : null,
    opponent: match && match.teams[match.teams.a.id === teamId ? 'b' : 'a'].name,
  };
  return { seat, nextRound };
}

function coachTeam(facts: Facts, school: School, team: Team | Entry): CoachTeam {
  const shared = !isWaitlisted(team) && isShared(team);
  const fields = { ...fieldsOf(team), ...(shared && { players: [], accessNeed: '' }) };
  const common = {
    ...{ id: team.id, ...fields, shared, seat: null, nextRound: null },
    // A digest of players that it may not see would let it test guesses at them.
    version: shared ? '' : versionOf(facts, team),
    namedAfterPlayer: namedAfterPlayer(fields.name, fields.players, school.name),
  };
  if (isWaitlisted(team)) {
    const line = waitlistOf(facts).filter(({ divisionId }) => divisionId === team.divisionId);
    const waiting = { place: line.indexOf(team) + 1, waitsFor: waitsFor(facts, team) ?? 'organizer' };
    return { ...common, status: 'waitlisted', held: true, waiting };
  }
  const started = hasStarted(facts);
  return {
    ...common,
    status: team.status,
    held: !started && team.name === team.heldName,
    waiting: null,
    ...(started && playOf(publicFacts(facts), team.id)),
  };
}

function hasFinished(facts: Facts, school: School): boolean {
  const teams = teamsOf(facts, school);
  return (
    teams.length > 0 &&
    teams.every(({ divisionId }) => divisionState(publicFacts(facts), divisionId) === 'finished')
  );
}

export function coachView(facts: Facts, schoolId: string, now: number): CoachView {
  const school = found(facts.schools.get(schoolId), 'school');
  const { name, slug, timeZone, deadline, siteAddress = null } = facts.event;
  return {
    event: { name, slug, timeZone, details: publicFacts(facts).event.details, siteAddress },
    school: {
      id: school.id,
      name: school.name,
      language: knownLanguage(school.language),
      cap: capOf(facts, school),
      answeredAt: school.answeredAt ?? null,
    },
    deadline: deadline ?? null,
    state: signUpState(facts, now),
    finished: hasFinished(facts, school),
    checkInOpen: isCheckInOpen(facts, now),
    divisions: facts.divisions.all.map(({ id, name, nameMessage }) => ({
      ...{ id, name, ...(nameMessage && { nameMessage }) },
      placesLeft: placesLeft(facts, id),
    })),
    teams: teamsAndWaitlisted(facts, school).map((team) => coachTeam(facts, school, team)),
    requests: facts.entries
      .where('schoolId', schoolId)
      .filter(({ kind }) => kind !== 'waitlist')
      .map((entry) => requestOf(facts, entry)),
    monitors: monitorsOf(facts, school).map((monitor) => ({
      id: monitor.id,
      name: monitor.name,
      removable: isRemovable(facts, monitor),
    })),
  };
}
