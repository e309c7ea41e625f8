import type { ProjectorsView, PublicEventView } from '@plunge/contracts';
import { isBracket } from '@plunge/tournament';
import { knownLanguage, knownTranslations } from '../../model/stored-language';
import type { PublicFacts } from './public-facts';
import { shownRounds } from './public-rounds';

export function publicEventView(facts: PublicFacts): PublicEventView {
  return {
    name: facts.event.name,
    timeZone: facts.event.timeZone,
    details: facts.event.details,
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
    announcements: facts.announcements.all
      .map(({ id, text, translations, at }) => ({
        id,
        text,
        translations: knownTranslations(translations),
        at,
      }))
      .reverse(),
    awards: facts.awards,
    ceremony: facts.ceremony,
  };
}

export function projectorsView({ event, projectors, divisions }: PublicFacts): ProjectorsView {
  return {
    projectors: projectors.all.map(({ id, name, view, divisionId, chime, language }) => ({
      ...{ id, name, view, chime },
      divisionId: divisions.get(divisionId)?.id ?? null,
      language: knownLanguage(language),
    })),
    wifi: event.wifi,
  };
}
