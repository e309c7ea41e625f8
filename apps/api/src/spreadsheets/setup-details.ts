// The stage details that say how a division's results count: its scoring, its stages, and who is in each.
import {
  drawOf,
  firstRound,
  namedTeam,
  plannedRounds,
  publishedRounds,
  sourceOf,
  stageRecord,
  stateOf,
  takesTheRest,
  type Division,
  type Play,
  type Stage,
} from '@plunge/event';
import { entryText, scoringText, stageText, type Detail } from '@plunge/spreadsheets';
import { DEFAULT_SCORING, poolLabel, type Entrant } from '@plunge/tournament';

/** None for Swiss rounds of the whole division on default scoring, which is what a file means without them. */
export function setupDetails(play: Play, { name, scoring }: Division, stages: readonly Stage[]): Detail[] {
  const setting = scoringText(scoring);
  const isUsual = setting === scoringText(DEFAULT_SCORING) || stages.length === 0;
  return [
    ...(isUsual ? [] : [{ note: 'scoring' as const, division: name, setting }]),
    ...(stages.every((stage) => isPlain(play, stage))
      ? []
      : stages.flatMap((stage) => stageDetails(play, stage, name))),
  ];
}

/** A finished stage keeps a team as it was then, whether or not it has withdrawn since. */
function statusHasChanged(play: Play, { id, status }: Entrant): boolean {
  return (status === 'withdrawn') !== (play.teams.get(id)?.status === 'withdrawn');
}

function isPlain(play: Play, stage: Stage): boolean {
  const { teams } = stageRecord(play, stage);
  return (
    stage.kind === 'swiss' &&
    !sourceOf(play, stage) &&
    teams.length === play.teams.where('divisionId', stage.divisionId).length &&
    !teams.some((team) => statusHasChanged(play, team))
  );
}

function stageDetails(play: Play, stage: Stage, division: string): Detail[] {
  const round = firstRound(play, stage);
  const setting = stageText({
    kind: stage.kind === 'swiss' ? 'swiss' : 'round-robin',
    plannedRounds:
      stateOf(play, stage) === 'finished' ? publishedRounds(play, stage).length : plannedRounds(play, stage),
    carryOver: Boolean(stage.settings.carryOver),
    takesTheRest: takesTheRest(stage),
  });
  const entrants = new Map(stageRecord(play, stage).teams.map((team) => [team.id, team]));
  const entryOf = (id: string, pool?: string): Detail[] => {
    const team = entrants.get(id);
    if (!team) return [];
    const status = statusHasChanged(play, team) ? team.status : undefined;
    return [{ round, a: namedTeam(play, id).name, note: 'enters', setting: entryText({ pool, status }) }];
  };
  // The order within a pool gives its schedule.
  const entries =
    drawOf(play, stage)?.pools?.flatMap((pool, index) =>
      pool.flatMap((id) => entryOf(id, poolLabel(index))),
    ) ?? [...entrants.keys()].flatMap((id) => entryOf(id));
  return [{ round, note: 'stage', division, setting }, ...entries];
}
