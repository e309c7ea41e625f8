import type { Outsider } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { worded } from '@plunge/i18n/catalogs';
import type { Stage } from '../../model/row-types';
import { cutQuestions } from './cut-questions';
import { drawn } from './draw';
import { stateOf } from './progress';
import { hasBegun, isOpenToAll, nameOf, sourceOf, takesTheRest } from './stage-order';
import { stageRecord, type Play } from './stage-record';

function teamsIn(play: Play, stage: Stage): string[] {
  return stageRecord(play, drawn(play, stage)).teams.map(({ id }) => id);
}

function hasPlayed({ matches }: Play, teamId: string): boolean {
  return [...matches.where('a', teamId), ...matches.where('b', teamId)].some(
    ({ result }) => result?.kind === 'played',
  );
}

/** The teams of a division that are here, have played no match and will get none as things stand. */
export function outsidersOf(play: Play, divisionId: string): Outsider[] {
  const stages = play.stages.where('divisionId', divisionId);
  const [first] = stages;
  if (!first || !hasBegun(play, first)) return [];
  const current = stages.filter((stage) => ['ready', 'running'].includes(stateOf(play, stage)));
  // Rounds for the rest that were skipped for lack of teams can begin once they have another.
  const skipped = stages.filter(
    (stage) => takesTheRest(stage) && !hasBegun(play, stage) && stateOf(play, stage) === 'finished',
  );
  const began = new Set(teamsIn(play, first));
  const placed = new Set([
    ...current.flatMap((stage) => teamsIn(play, stage)),
    ...stages.flatMap((stage) => cutQuestions(play, stage)?.unplayed.map(({ teamId }) => teamId) ?? []),
    ...(current.length === 0 ? began : []),
  ]);
  const open = [...current, ...skipped].filter((stage) => isOpenToAll(stage) && sourceOf(play, stage));
  const tooLate = isOpenToAll(first)
    ? msg('stages.joinedAfterStage', { stage: nameOf(first) })
    : msg('stages.joinedAfterDraw', { stage: nameOf(first) });
  return play.teams
    .where('divisionId', divisionId)
    .filter(
      ({ id, status }) =>
        !placed.has(id) && status !== 'withdrawn' && status !== 'late' && !hasPlayed(play, id),
    )
    .map(({ id }) => ({
      teamId: id,
      ...worded('why', began.has(id) ? msg('stages.didNotAdvance', { stage: nameOf(first) }) : tooLate),
      mayJoin: open.find((stage) => !teamsIn(play, stage).includes(id))?.id ?? null,
    }));
}
