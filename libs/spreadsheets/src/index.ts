export { tidy } from './cell-text';
export { FileRefusal } from './file-refusal';
export { MAX_FILE_BYTES, MAX_UNPACKED_BYTES } from './limits';
export { isArchive } from './open-file';
export { type ListedDivision, type ListedStage, unplayedDivisions } from './results/listed-stages';
export { readResults, type ResultsFile } from './results/read-results';
export { entryText, scoringText, stageText } from './results/settings';
export { type ResultRow, resultsCells } from './results/write-results';
export type { Detail } from './results/details';
export { readSchools } from './schools/read-schools';
export type { ReadTeamsOptions } from './teams/layout';
export { type ListedTeam } from './teams/listed-team';
export { readTeams, type TeamsFile } from './teams/read-teams';
export { templateCells } from './teams/school-template';
export { teamsCells, writeCsv, writeResultsCsv, writeTeamsCsv } from './write-csv';
export { writeXlsx } from './write-xlsx';

export type { Cells } from './grid';
