import type { ResultRow } from '@plunge/spreadsheets';
import type { Meeting } from '@plunge/tournament';
import type { Stage } from '../events/stage.entity';
import type { Round } from '../rounds/round.entity';
import { isUnfinished, meetingsOf, type Play } from '../rounds/stage-record';
import { publishedRounds } from '../stages/stage-order';
import { namedTeam } from '../views/named-team';

/** Each division's stage at this place in its day, counting from 1. */
export function stagesAt(play: Play, place: number): Stage[] {
  return play.divisions.all.flatMap(({ id }) => play.stages.where('divisionId', id)[place - 1] ?? []);
}

/** None after one that is unfinished: a gap in the file would read as teams that were excused. */
function finishedRounds(play: Play, stage: Stage): Round[] {
  const rounds = publishedRounds(play, stage);
  const open = rounds.findIndex((round) => play.matches.where('roundId', round.id).some(isUnfinished));
  return rounds.slice(0, open === -1 ? undefined : open);
}

/** A stage's finished rounds in the results layout, in an order that shows no rank. */
export function resultRows(play: Play, place: number): ResultRow[] {
  return stagesAt(play, place)
    .flatMap((stage) => finishedRounds(play, stage))
    .flatMap((round) =>
      play.matches.where('roundId', round.id).flatMap((match) => meetingsOf(match, round.number)),
    )
    .map((meeting) => resultRow(play, meeting))
    .sort((one, other) => one.round - other.round || one.a.localeCompare(other.a, 'en'));
}

function resultRow(play: Play, meeting: Meeting): ResultRow {
  const row = {
    round: meeting.round,
    a: namedTeam(play, meeting.a).name,
    b: 'b' in meeting ? namedTeam(play, meeting.b).name : undefined,
  };
  return 'points' in meeting ? { ...row, points: meeting.points } : { ...row, note: meeting.kind };
}
