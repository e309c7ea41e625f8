// A division's pools, tables and brackets. These work from the public's facts as well as the desk's.
import type { StagesView, StageView } from '@plunge/contracts';
import { worded } from '@plunge/i18n/catalogs';
import { isBracket, poolName } from '@plunge/tournament';
import { found } from '../../model/refusal';
import type { Stage } from '../../model/row-types';
import { bracketView, type SeatedPlay } from './bracket-view';
import { drawn, tablesOf } from './draw';
import { finalPlaces } from './final-places';
import { namedTeam } from './named-team';
import { firstRound, stateOf } from './progress';
import { followersOf, hasBegun, nameOf, publishedRounds, sourceOf } from './stage-order';
import { stageRecord, type Play } from './stage-record';

export function stagesView(play: SeatedPlay, divisionId: string): StagesView {
  const { id } = found(play.divisions.get(divisionId), 'division');
  const stages = play.stages.where('divisionId', id).map((stage) => stageView(play, stage));
  const places = stages.every(({ state }) => state === 'finished') ? finalPlaces(play, id) : [];
  return {
    stages,
    places: places
      .map(({ team, place }) => ({ ...namedTeam(play, team), place }))
      .sort((one, other) => one.place - other.place || one.name.localeCompare(other.name, 'en')),
  };
}

function stageView(play: SeatedPlay, stage: Stage): StageView {
  const state = stateOf(play, stage);
  // A first stage's lot and seeding are the organizer's own until they are published.
  const seeded = state === 'ready' && sourceOf(play, stage) ? drawn(play, stage) : stage;
  const carried = stageRecord(play, stage).rounds - publishedRounds(play, stage).length;
  return {
    ...{ id: stage.id, ...worded('name', nameOf(stage)), kind: stage.kind, state },
    countsFrom: firstRound(play, stage) - carried,
    tables: hasBegun(play, stage) && !isBracket(stage) ? namedTables(play, stage) : [],
    bracket: isBracket(stage) ? bracketView(play, seeded) : null,
  };
}

function namedTables(play: Play, stage: Stage): StageView['tables'] {
  // Its other follower, if it has one, takes the rest.
  const next = followersOf(play, stage).find(({ settings }) => settings.takes && 'count' in settings.takes);
  const onward = new Set(next && drawn(play, next).draw?.seeds);
  const { goesOnTo: nextName, goesOnToMessage } = worded('goesOnTo', next ? nameOf(next) : null);
  return tablesOf(play, stage).map((rows, index, all) => ({
    ...worded('pool', all.length > 1 ? poolName(index) : null),
    goesOnToMessage,
    standings: rows.map((row) => {
      const { name, schools, status } = found(play.teams.get(row.team), 'team');
      const goesOnTo = onward.has(row.team) ? nextName : null;
      return Object.assign({}, row, { name, schools, withdrawn: status === 'withdrawn', goesOnTo });
    }),
  }));
}
