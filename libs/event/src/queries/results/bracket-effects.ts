import type { BracketChoice } from '@plunge/contracts';
import { english } from '@plunge/i18n/catalogs';
import { columnName, isBracket } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import type { Stage } from '../../model/row-types';
import { teamList } from '../play/clash';
import { drawn, earnedSeeds } from '../play/draw';
import { finalPlaces } from '../play/final-places';
import { stateOf } from '../play/progress';
import type { BracketQuestion } from '../play/reopened';
import { bracketOf, levelMatches } from '../play/stage-bracket';
import { hasBegun, nameOf, sourceOf, takesTheRest } from '../play/stage-order';

/** How a correction changes who goes on, in words. Until the organizer has chosen, it says what a replay would set aside. */
export function bracketEffects(
  before: Facts,
  after: Facts,
  questions: ReadonlyMap<string, BracketQuestion>,
  choice: BracketChoice | undefined,
): string[] {
  const brackets = after.stages.all.flatMap((stage) => {
    const was = before.stages.get(stage.id) ?? stage;
    const question = questions.get(stage.id);
    if (question) return [question.what, question[choice ?? 'replay'] ?? []].flat();
    return [
      ...intakeWords(before, after, stage),
      ...(isBracket(stage) ? routeWords(before, was, after, stage) : []),
    ];
  });
  return [...brackets, ...championWords(before, after)];
}

function intakeWords(before: Facts, after: Facts, stage: Stage): string[] {
  const source = sourceOf(after, stage);
  if (!source || takesTheRest(stage) || stateOf(before, source) !== 'finished') return [];
  const passedOver = drawn(after, stage).draw?.passedOver ?? [];
  const [was = [], now = []] = [before, after].map((facts) => earnedSeeds(facts, stage, source, passedOver));
  const gained = english(
    teamList(
      after,
      now.filter((id) => !was.includes(id)),
    ),
  );
  const lost = english(
    teamList(
      after,
      was.filter((id) => !now.includes(id)),
    ),
  );
  if (was.join() === now.join() || (!gained && stage.settings.takes?.kind === 'all' && !isBracket(stage)))
    return [];
  const change = gained
    ? `the standings now send ${gained} on in place of ${lost}`
    : 'the standings now give another seeding';
  return [
    `${english(nameOf(stage))}: ${change}.${hasBegun(after, stage) ? ' It has begun, so it stays as it was published.' : ''}`,
  ];
}

function routeWords(before: Facts, was: Stage, after: Facts, stage: Stage): string[] {
  const earlier = new Map(bracketOf(before, was).slots.map((slot) => [slot.id, slot]));
  const { slots } = bracketOf(after, stage);
  const routes = slots.flatMap((slot) => {
    const then = earlier.get(slot.id);
    const column = english(columnName(slots, slot));
    if (!then || slot.bout) return [];
    if (then.due !== slot.due)
      return [`${column}: ${slot.due ? 'it is now needed' : 'it is no longer needed'}.`];
    const comes = english(
      teamList(
        after,
        slot.teams.filter((id) => !then.teams.includes(id)),
      ),
    );
    const goes = english(
      teamList(
        after,
        then.teams.filter((id) => !slot.teams.includes(id)),
      ),
    );
    if (comes) return [`${column}: ${comes} will play${goes && ` in place of ${goes}`}.`];
    return goes ? [`${column}: the place of ${goes} is open again.`] : [];
  });
  const level = levelMatches(after, stage).length > levelMatches(before, was).length;
  return level ? [...routes, 'The match is level, so a deciding game must say who goes on.'] : routes;
}

function championWords(before: Facts, after: Facts): string[] {
  return after.divisions.all.flatMap(({ id, name }) => {
    if (!after.stages.where('divisionId', id).some((stage) => isBracket(stage) && hasBegun(after, stage)))
      return [];
    const earlier = new Map(finalPlaces(before, id).map(({ team, place }) => [team, place]));
    const places = finalPlaces(after, id);
    if (places[0]?.place !== 1 && [...earlier.values()].includes(1))
      return [`First place in ${name} will be open again.`];
    // A place can still be shared or bettered until all those above it are decided.
    const isSettled = (place: number): boolean =>
      places.findIndex((each) => each.place === place) === place - 1;
    return places
      .filter(({ team, place }) => place <= 4 && isSettled(place) && earlier.get(team) !== place)
      .map(
        ({ team, place }) =>
          `${english(teamList(after, [team]))} will finish ${['first', 'second', 'third', 'fourth'][place - 1]} in ${name}.`,
      );
  });
}
