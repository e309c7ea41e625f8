// A results file's rows, each put with its division.
import { msg, type Message } from '@plunge/i18n';
import { DEFAULT_DIVISION, MAX_STAGES, type Meeting, nameKey, type Scoring } from '@plunge/tournament';
import { quoted } from '../cell-text';
import { isFault } from '../file-refusal';
import { type ListedTeam } from '../teams/listed-team';
import type { SETUP_NOTES } from './notes';
import { roundIn } from './numbers';
import { type ListedAdjustment, type ResultCells, type TeamFinder, unknownTeam } from './result-row';
import { entryIn, type EntrySetting, scoringIn, stageIn, type StageSetting } from './settings';

export type KnownTeam = Pick<ListedTeam, 'name' | 'division'>;

export interface DivisionRows {
  name: string;
  teams: string[];
  scoring?: Scoring;
  /** The round with which its bracket begins. */
  bracketRound?: number;
  stages: (StageSetting & { row: number; round: number })[];
  entries: (EntrySetting & { row: number; round: number; team: string })[];
  meetings: { row: number; meeting: Meeting }[];
  adjustments: { row: number; adjustment: ListedAdjustment }[];
}

export class Divisions {
  private readonly byKey = new Map<string, DivisionRows>();
  private readonly byTeam = new Map<string, DivisionRows>();

  constructor(teams: readonly KnownTeam[]) {
    for (const team of teams) {
      const name = team.division || DEFAULT_DIVISION;
      const rows = this.byKey.get(nameKey(name)) ?? {
        name,
        teams: [],
        stages: [],
        entries: [],
        meetings: [],
        adjustments: [],
      };
      rows.teams.push(team.name);
      this.byKey.set(nameKey(name), rows);
      this.byTeam.set(team.name, rows);
    }
  }

  get all(): DivisionRows[] {
    return [...this.byKey.values()];
  }

  of(team: string): DivisionRows | undefined {
    return this.byTeam.get(team);
  }

  /** Takes a stage detail that describes the event, or says what is wrong with it. */
  addSetup(
    note: (typeof SETUP_NOTES)[number],
    cells: ResultCells,
    row: number,
    teamNamed: TeamFinder,
  ): Message | undefined {
    if (cells.b !== '' || cells.score) return msg('reading.details.noOpponent', { kind: note });
    if (note === 'enters') return this.addEntry(cells, row, teamNamed);
    const name = cells.division || DEFAULT_DIVISION;
    const division = this.byKey.get(nameKey(name));
    if (!division) return msg('reading.details.emptyDivision', { division: quoted(name) });
    if (note === 'bracket') return addBracket(division, cells);
    return note === 'stage' ? addStage(division, cells, row) : addScoring(division, cells);
  }

  private addEntry(cells: ResultCells, row: number, teamNamed: TeamFinder): Message | undefined {
    const [round, team, entry] = [roundIn(cells.round), teamNamed(cells.a), entryIn(cells.setting)];
    if (isFault(round)) return round;
    if (team === undefined) return unknownTeam(cells.a);
    if (isFault(entry)) return entry;
    this.of(team)?.entries.push({ row, round, team, pool: entry.pool, status: entry.status });
    return undefined;
  }
}

function addStage({ stages }: DivisionRows, cells: ResultCells, row: number): Message | undefined {
  const [round, stage] = [roundIn(cells.round), stageIn(cells.setting)];
  if (isFault(round)) return round;
  if (isFault(stage)) return stage;
  const twin = stages.find((each) => each.round === round);
  if (twin) return msg('reading.details.stageTwice', { round, row: twin.row });
  if (stages.length === MAX_STAGES) return msg('reading.details.tooManyStages', { limit: MAX_STAGES });
  stages.push({ ...stage, row, round });
  return undefined;
}

function addBracket(division: DivisionRows, cells: ResultCells): Message | undefined {
  const round = roundIn(cells.round);
  if (isFault(round)) return round;
  if (cells.setting !== '') return msg('reading.details.bracketOnly');
  if (division.bracketRound) return msg('reading.details.bracketTwice', { division: quoted(division.name) });
  division.bracketRound = round;
  return undefined;
}

function addScoring(division: DivisionRows, cells: ResultCells): Message | undefined {
  const scoring = scoringIn(cells.setting);
  if (isFault(scoring)) return scoring;
  if (division.scoring) return msg('reading.details.scoringTwice', { division: quoted(division.name) });
  division.scoring = scoring;
  return undefined;
}
