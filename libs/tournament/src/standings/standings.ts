import { seededRandom, shuffled } from '../random';
import type { StageRecord, Tiebreak } from '../vocabulary';
import { type Standing, tally } from './tally';

/** Higher is better. `level` holds the teams that no earlier tiebreak could part. */
const MEASURES: Record<Tiebreak, (row: Standing, level: readonly Standing[]) => number> = {
  points: (row) => row.points,
  record: (row) => 2 * row.wins + row.draws,
  'head-to-head': (row, level) => (level.length === 2 ? winsOver(row, level) : 0),
  'opponent-points': (row) => row.opponentPoints,
  'share-of-points': (row) => row.shareOfPoints,
};

/** The table, best team first and withdrawn teams last. Level teams stand in the order of the seed's lot. */
export function standings(record: StageRecord): Standing[] {
  return tableOf(tally(record), record);
}

/** Ranks some of a record's teams among themselves, from their rows of its tally. */
export function tableOf(rows: readonly Standing[], record: StageRecord): Standing[] {
  const withdrawn = new Set(record.teams.filter(({ status }) => status === 'withdrawn').map(({ id }) => id));
  const drawn = shuffled(rows, seededRandom(`${record.seed}/lot`));
  const { tiebreaks } = record.scoring;
  const ranked = ordered(
    drawn.filter(({ team }) => !withdrawn.has(team)),
    tiebreaks,
  );
  const unranked = ordered(
    drawn.filter(({ team }) => withdrawn.has(team)),
    tiebreaks,
  );

  let rank = 0;
  ranked.forEach((row, index) => {
    if (row.separatedBy !== 'lot') rank = index + 1;
    row.rank = rank;
  });
  return [...ranked, ...unranked];
}

/** Sorts the rows, and marks each with what parts it from the one before. */
function ordered(rows: readonly Standing[], tiebreaks: readonly Tiebreak[]): Standing[] {
  const table: Standing[] = [];
  const place = (level: readonly Standing[], step: number, separatedBy: Standing['separatedBy']): void => {
    const tiebreak = tiebreaks[step];
    if (tiebreak === undefined || level.length === 1) {
      level.forEach((row, index) => {
        row.separatedBy = index === 0 ? separatedBy : 'lot';
        table.push(row);
      });
      return;
    }
    split(level, tiebreak).forEach((group, index) => {
      place(group, step + 1, index === 0 ? separatedBy : tiebreak);
    });
  };
  place(rows, 0, null);
  return table;
}

function split(level: readonly Standing[], tiebreak: Tiebreak): Standing[][] {
  const groups = new Map<number, Standing[]>();
  for (const row of level) {
    const value = MEASURES[tiebreak](row, level);
    const group = groups.get(value);
    if (group) group.push(row);
    else groups.set(value, [row]);
  }
  return [...groups].sort(([x], [y]) => y - x).map(([, group]) => group);
}

function winsOver(row: Standing, rivals: readonly Standing[]): number {
  return row.rounds.filter(
    ({ opponent, result }) => result === 'win' && rivals.some(({ team }) => team === opponent),
  ).length;
}
