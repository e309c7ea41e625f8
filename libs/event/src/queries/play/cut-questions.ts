// What the organizer is asked about who goes on to a stage.
import type { CutQuestions } from '@plunge/contracts';
import { msg, type Message } from '@plunge/i18n';
import type { Tie } from '@plunge/tournament';
import type { Stage } from '../../model/row-types';
import { teamList } from './clash';
import { drawn, intakeNow } from './draw';
import { memoizePerStage } from './memoize-per-stage';
import { stateOf } from './progress';
import { isSuperseded, nameOf, sourceOf } from './stage-order';
import type { Play } from './stage-record';

/** Null unless the stage before has finished, and nothing that it feeds has begun. */
export const cutQuestions = memoizePerStage((play, stage): CutQuestions | null => {
  const source = sourceOf(play, stage);
  if (!source || isSuperseded(play, source) || stateOf(play, source) !== 'finished') return null;
  const { ties = [], unplayed = [] } =
    intakeNow(play, stage, drawn(play, stage).draw?.passedOver ?? []) ?? {};
  return {
    ties,
    unplayed: unplayed.map((teamId) => ({
      teamId,
      chosen: stage.choices?.admitted.includes(teamId) ?? false,
    })),
  };
});

export function openTies(play: Play, stage: Stage): Tie[] {
  return cutQuestions(play, stage)?.ties.filter(({ method }) => method === null) ?? [];
}

export function leftOutBy(play: Play, { teams, goOn }: Pick<Tie, 'teams' | 'goOn'>): Message {
  return teamList(
    play,
    teams.filter((id) => !goOn.includes(id)),
  );
}

/** What a stage's first draft says of the teams that it leaves out. */
export function cutWarnings(play: Play, stage: Stage): Message[] {
  const ties = openTies(play, stage).map((tie) =>
    msg('stages.openTie', {
      teams: teamList(play, tie.teams),
      stage: nameOf(stage),
      count: tie.goOn.length,
      leftOut: leftOutBy(play, tie),
    }),
  );
  const unplayed =
    cutQuestions(play, stage)?.unplayed.flatMap(({ teamId, chosen }) => (chosen ? [] : teamId)) ?? [];
  return unplayed.length > 0
    ? [...ties, msg('stages.leftOutUnplayed', { teams: teamList(play, unplayed) })]
    : ties;
}
