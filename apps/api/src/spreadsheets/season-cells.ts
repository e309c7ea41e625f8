// Not translated: an export's headings are its layout, which programs read.
import type { DeskSeason } from '@plunge/contracts';
import type { Cells } from '@plunge/spreadsheets';
import { totalOf } from '@plunge/tournament';

const RECORD = ['Won', 'Drawn', 'Lost'];

/** The events that count, each of which has a column of points. */
function columnsOf({ events }: DeskSeason): { event: number; heading: string }[] {
  return events.flatMap(({ name, date, state }, event) =>
    state === 'counted' ? { event, heading: date ? `${name} (${date})` : name } : [],
  );
}

export function seasonTeamsCells(season: DeskSeason): Cells {
  const columns = columnsOf(season);
  const headings = new Map(columns.map(({ event, heading }) => [event, heading]));
  return [
    ['Division', 'Rank', 'Team', 'School', 'Points', ...RECORD, ...headings.values(), 'Not counted'],
    ...season.divisions.flatMap(({ name: division, teams }) =>
      teams.map(({ rank, name, schools, points, wins, draws, losses, results }) => {
        const earned = new Map(results.map(({ event, finish }) => [event, finish?.points]));
        return [
          ...[division, rank ?? '', name, schools.join('; '), points ?? '', wins, draws, losses],
          ...columns.map(({ event }) => earned.get(event) ?? ''),
          results.flatMap(({ event, dropped }) => (dropped ? headings.get(event) : [])).join('; '),
        ];
      }),
    ),
  ];
}

export function seasonSchoolsCells(season: DeskSeason): Cells {
  const columns = columnsOf(season);
  return [
    ['Rank', 'School', 'Points', ...RECORD, ...columns.map(({ heading }) => heading)],
    ...season.schools.map(({ rank, name, points, wins, draws, losses, results }) => {
      const earned = new Map(results.map(({ event, teams }) => [event, teams && totalOf(teams)]));
      return [
        rank ?? '',
        name,
        points ?? '',
        wins,
        draws,
        losses,
        ...columns.map(({ event }) => earned.get(event) ?? ''),
      ];
    }),
  ];
}
