import { acrossPools, bracketPlaces, isBracket } from '@plunge/tournament';
import type { Stage } from '../../model/row-types';
import { drawn, tablesOf } from './draw';
import { stateOf } from './progress';
import { bracketOf } from './stage-bracket';
import { hasBegun, isSuperseded, sourceOf, takesTheRest } from './stage-order';
import { seedOf, stageRecord, type Play } from './stage-record';

/** Teams that finish level. The tier of those still playing for their places is not `decided`. */
interface Tier {
  teams: string[];
  decided: boolean;
}

/**
 * A division's places as they stand, best first. A team is placed by the last stage that it reached, ahead of all
 * who did not reach it. Level teams share a place, and a team still alive in a bracket has none yet.
 */
export function finalPlaces(play: Play, divisionId: string): { team: string; place: number }[] {
  const fedFrom = (stage: Stage): number => sourceOf(play, stage)?.position ?? 0;
  const stages = play.stages.where('divisionId', divisionId).toSorted((x, y) => fedFrom(y) - fedFrom(x));
  const counted = new Set<string>();
  const places: { team: string; place: number }[] = [];
  for (const { teams, decided } of stages.flatMap((stage) => tiersOf(play, stage))) {
    const place = counted.size + 1;
    for (const team of teams.filter((id) => !counted.has(id))) {
      counted.add(team);
      if (decided) places.push({ team, place });
    }
  }
  return places;
}

function tiersOf(play: Play, stage: Stage): Tier[] {
  if (!hasBegun(play, stage)) {
    // Once the stage alongside has begun, this one's teams are still ahead of it, or behind.
    const source = sourceOf(play, stage);
    if (!source || !isSuperseded(play, source)) return [];
    const decided = stateOf(play, stage) === 'finished';
    // Where the rest never play, the stage before places them.
    return decided && takesTheRest(stage) ? [] : [{ teams: drawn(play, stage).draw?.seeds ?? [], decided }];
  }
  if (isBracket(stage)) return bracketTiers(play, stage);
  const teams = stageRecord(play, stage);
  const decided = teams.meetings.some(({ kind }) => kind === 'played' || kind === 'forfeit');
  const tiers: Tier[] = [];
  for (const { team, level } of acrossPools(tablesOf(play, stage), seedOf(play, stage))) {
    if (level) tiers.at(-1)?.teams.push(team);
    else tiers.push({ teams: [team], decided });
  }
  return tiers;
}

/** Where the organizer has ended a bracket early, the teams that were still in it share the best place left. */
function bracketTiers(play: Play, stage: Stage): Tier[] {
  const places = bracketPlaces(bracketOf(play, stage).slots);
  const bestLeft = [...places.values()].includes(1) ? 2.5 : 0;
  const placeOf = (team: string): number => places.get(team) ?? bestLeft;
  const seeds = stage.draw?.seeds ?? [];
  const finished = stateOf(play, stage) === 'finished';
  return [...new Set(seeds.map(placeOf))]
    .sort((x, y) => x - y)
    .map((place) => ({
      teams: seeds.filter((team) => placeOf(team) === place),
      decided: finished || place !== bestLeft,
    }));
}
