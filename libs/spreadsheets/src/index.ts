export { tidy } from './cell-text';
export { FileRefusal } from './file-refusal';
export { MAX_FILE_BYTES, MAX_UNPACKED_BYTES } from './limits';
export { readResults, type ResultsFile } from './results/read-results';
export type { ReadTeamsOptions } from './teams/layout';
export { DEFAULT_DIVISION, type ListedTeam } from './teams/listed-team';
export { readTeams, type TeamsFile } from './teams/read-teams';
export {
  type Cells,
  type ResultRow,
  resultsCells,
  teamsCells,
  writeCsv,
  writeResultsCsv,
  writeTeamsCsv,
} from './write-csv';
export { writeXlsx } from './write-xlsx';
