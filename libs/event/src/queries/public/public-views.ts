import type { ProjectorsView, PublicEventView } from '@plunge/contracts';
import { isBracket } from '@plunge/tournament';
import type { PublicFacts } from './public-facts';
import { shownRounds } from './public-rounds';

export function publicEventView(facts: PublicFacts): PublicEventView {
  return {
    name: facts.event.name,
    timeZone: facts.event.timeZone,
    timetable: facts.event.timetable,
    outdatedFrom: facts.event.outdatedFrom,
    divisions: facts.divisions.all.map(({ id, name, nameMessage, ownClock }) => ({
      id,
      name,
      ...(nameMessage && { nameMessage }),
      ownClock,
      hasTeams: facts.teams.where('divisionId', id).length > 0,
      hasBracket: facts.stages.where('divisionId', id).some(isBracket),
      rounds: [...new Set(shownRounds(facts, id).map(({ number }) => number))],
    })),
    hiddenFromRound: facts.event.hiddenFromRound,
    announcements: facts.announcements.all.map(({ id, text, at }) => ({ id, text, at })).reverse(),
    awards: facts.awards,
    ceremony: facts.ceremony,
  };
}

export function projectorsView({ event, projectors, divisions }: PublicFacts): ProjectorsView {
  return {
    projectors: projectors.all.map(({ id, name, view, divisionId, chime }) => ({
      ...{ id, name, view, chime },
      divisionId: divisions.get(divisionId)?.id ?? null,
    })),
    wifi: event.wifi,
  };
}
