import type { BracketChoice } from '@plunge/contracts';
import { joined, messageOf, msg, type Message } from '@plunge/i18n';
import { columnName, isBracket } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import type { Stage } from '../../model/row-types';
import { teamList } from '../play/clash';
import { drawn, earnedSeeds } from '../play/draw';
import { finalPlaces } from '../play/final-places';
import { stateOf } from '../play/progress';
import type { BracketQuestion } from '../play/reopened';
import { bracketOf, levelMatches } from '../play/stage-bracket';
import { divisionName, hasBegun, nameOf, sourceOf, takesTheRest } from '../play/stage-order';

/** How a correction changes who goes on, in words. Until the organizer has chosen, it says what a replay would set aside. */
export function bracketEffects(
  before: Facts,
  after: Facts,
  questions: ReadonlyMap<string, BracketQuestion>,
  choice: BracketChoice | undefined,
): Message[] {
  const brackets = after.stages.all.flatMap((stage) => {
    const was = before.stages.get(stage.id) ?? stage;
    const question = questions.get(stage.id);
    if (question) {
      const field = choice ?? 'replay';
      const [then, thenMessage] = [question[field], question[`${field}Message`]];
      return [messageOf(question, 'what'), ...(then ? [messageOf({ then, thenMessage }, 'then')] : [])];
    }
    return [
      ...intakeWords(before, after, stage),
      ...(isBracket(stage) ? routeWords(before, was, after, stage) : []),
    ];
  });
  return [...brackets, ...championWords(before, after)];
}

function intakeWords(before: Facts, after: Facts, stage: Stage): Message[] {
  const source = sourceOf(after, stage);
  if (!source || takesTheRest(stage) || stateOf(before, source) !== 'finished') return [];
  const passedOver = drawn(after, stage).draw?.passedOver ?? [];
  const [was = [], now = []] = [before, after].map((facts) => earnedSeeds(facts, stage, source, passedOver));
  const gained = now.filter((id) => !was.includes(id));
  const lost = was.filter((id) => !now.includes(id));
  if (
    was.join() === now.join() ||
    (gained.length === 0 && stage.settings.takes?.kind === 'all' && !isBracket(stage))
  )
    return [];
  const values = { stage: nameOf(stage), gained: teamList(after, gained), lost: teamList(after, lost) };
  const change =
    gained.length > 0 ? msg('effects.advances', values) : msg('effects.reseeded', { stage: values.stage });
  return [hasBegun(after, stage) ? joined([change, msg('effects.begun')]) : change];
}

function routeWords(before: Facts, was: Stage, after: Facts, stage: Stage): Message[] {
  const earlier = new Map(bracketOf(before, was).slots.map((slot) => [slot.id, slot]));
  const { slots } = bracketOf(after, stage);
  const routes = slots.flatMap((slot) => {
    const then = earlier.get(slot.id);
    const round = columnName(slots, slot);
    if (!then || slot.bout) return [];
    if (then.due !== slot.due) return [msg(slot.due ? 'effects.needed' : 'effects.notNeeded', { round })];
    const coming = slot.teams.filter((id) => id && !then.teams.includes(id));
    const going = then.teams.filter((id) => id && !slot.teams.includes(id));
    const [comes, goes] = [teamList(after, coming), teamList(after, going)];
    if (coming.length === 0) return going.length > 0 ? [msg('effects.placeOpen', { round, goes })] : [];
    return [
      going.length > 0
        ? msg('effects.playsInstead', { round, comes, goes })
        : msg('effects.plays', { round, comes }),
    ];
  });
  const level = levelMatches(after, stage).length > levelMatches(before, was).length;
  return level ? [...routes, msg('effects.tied')] : routes;
}

function championWords(before: Facts, after: Facts): Message[] {
  return after.divisions.all.flatMap(({ id }) => {
    const division = divisionName(after, id);
    if (!after.stages.where('divisionId', id).some((stage) => isBracket(stage) && hasBegun(after, stage)))
      return [];
    const earlier = new Map(finalPlaces(before, id).map(({ team, place }) => [team, place]));
    const places = finalPlaces(after, id);
    if (places[0]?.place !== 1 && [...earlier.values()].includes(1))
      return [msg('effects.firstOpen', { division })];
    // A place can still be shared or bettered until all those above it are decided.
    const isSettled = (place: number): boolean =>
      places.findIndex((each) => each.place === place) === place - 1;
    return places
      .filter(({ team, place }) => place <= 4 && isSettled(place) && earlier.get(team) !== place)
      .map(({ team, place }) => msg('effects.finishes', { team: teamList(after, [team]), place, division }));
  });
}
