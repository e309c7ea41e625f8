import {
  found,
  isUnfinished,
  meetingsOf,
  namedTeam,
  publishedRounds,
  sourceOf,
  stageRecord,
  type Play,
  type Round,
  type Stage,
} from '@plunge/event';
import type { Detail, ResultRow } from '@plunge/spreadsheets';
import { isBracket, type Meeting } from '@plunge/tournament';
import { setupDetails } from './setup-details';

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

/** A table stage and those that lead to it, earliest first. */
function stagesUpTo(play: Play, stage: Stage): Stage[] {
  const source = sourceOf(play, stage);
  return [...(source ? stagesUpTo(play, source) : []), stage];
}

/** The finished rounds of each division's stage at this place. */
export function resultRows(play: Play, place: number): ResultRow[] {
  return stagesAt(play, place)
    .flatMap((stage) => meetingRows(play, stage))
    .sort(byRoundAndName);
}

/** What those rows need to give the stage's standings, with the matches of the stages that lead to it. */
export function resultDetails(play: Play, place: number): Detail[] {
  return stagesAt(play, place).flatMap((stage) => {
    if (isBracket(stage)) return bracketDetails(play, stage);
    const all = stagesUpTo(play, stage);
    const stages = finishedRounds(play, stage).length > 0 ? all : [];
    // Points can be adjusted before any round has finished.
    const adjusted = all.length === 1 ? all : stages;
    return [
      ...adjusted.flatMap((each) => adjustmentDetails(play, each)).sort(byRoundAndName),
      ...setupDetails(play, found(play.divisions.get(stage.divisionId), 'division'), stages),
      ...stages.slice(0, -1).flatMap((each) => meetingRows(play, each).sort(byRoundAndName)),
    ];
  });
}

/** A bracket has no table, so its file gives that of the stage before it. */
function bracketDetails(play: Play, bracket: Stage): Detail[] {
  const [first] = finishedRounds(play, bracket);
  if (!first) return [];
  const division = found(play.divisions.get(bracket.divisionId), 'division');
  const stages = stagesUpTo(play, bracket).slice(0, -1);
  return [
    ...stages.flatMap((each) => adjustmentDetails(play, each)).sort(byRoundAndName),
    ...setupDetails(play, division, stages),
    { note: 'bracket', round: first.number, division: division.name },
    ...stages.flatMap((each) => meetingRows(play, each).sort(byRoundAndName)),
  ];
}

/** An order that shows no rank. */
function byRoundAndName(one: Detail, other: Detail): number {
  return (one.round ?? 0) - (other.round ?? 0) || (one.a ?? '').localeCompare(other.a ?? '', 'en');
}

function meetingRows(play: Play, stage: Stage): ResultRow[] {
  return finishedRounds(play, stage)
    .flatMap((round) =>
      play.matches.where('roundId', round.id).flatMap((match) => meetingsOf(match, round.number)),
    )
    .map((meeting) => resultRow(play, meeting));
}

function resultRow(play: Play, meeting: Meeting): ResultRow {
  const row = {
    round: meeting.round,
    a: namedTeam(play, meeting.a).name,
    b: 'b' in meeting ? namedTeam(play, meeting.b).name : undefined,
  };
  return 'points' in meeting ? { ...row, points: meeting.points } : { ...row, note: meeting.kind };
}

/** Each goes under a round of its stage that is in the file. Its reason is private, and is left out. */
function adjustmentDetails(play: Play, stage: Stage): Detail[] {
  const numbers = finishedRounds(play, stage).map(({ number }) => number);
  const entrants = new Set(stageRecord(play, stage).teams.map(({ id }) => id));
  return play.adjustments
    .where('stageId', stage.id)
    .filter(({ teamId }) => entrants.has(teamId))
    .map(({ round, teamId, points }) => ({
      round: numbers.findLast((number) => number <= round) ?? numbers[0],
      a: namedTeam(play, teamId).name,
      points: { a: points },
      note: 'adjustment',
    }));
}
