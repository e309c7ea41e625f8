import { tally, type Sheet } from '@plunge/scoresheet';
import { gameName, outcomeWords } from '../../../scoring/match/match-words';
import { counted } from '../../../ui/wording';

export interface SheetLine {
  label: string;
  says: string;
  /** Some other sheet of the match says otherwise here, or says nothing. */
  differs: boolean;
}

export interface SheetAccount {
  sheet: Sheet;
  points: { a: number; b: number };
  lines: SheetLine[];
  submitted: boolean;
  broken: string[];
}

/** What each sheet says, game by game, in lines that match up across the sheets. */
export function compareSheets(sheets: readonly Sheet[]): SheetAccount[] {
  const read = sheets.map((sheet) => {
    const score = tally(sheet);
    const names = { a: sheet.teams.a.name, b: sheet.teams.b.name };
    const lines = score.games.map(({ ruleSet, outcome }) => ({
      game: gameName(ruleSet),
      says: outcomeWords(outcome, names),
      detail: '',
    }));
    if (score.underWay) {
      const { ruleSet, moves } = score.underWay;
      lines.push({
        game: gameName(ruleSet),
        says: `Under way, ${counted(moves.length, 'move')} in`,
        detail: JSON.stringify(moves),
      });
    }
    return { sheet, score, lines };
  });
  const length = Math.max(0, ...read.map(({ lines }) => lines.length));
  const differs = (place: number): boolean =>
    new Set(read.map(({ lines }) => JSON.stringify(lines[place]))).size > 1;

  return read.map(({ sheet, score, lines }) => ({
    sheet,
    points: score.points,
    submitted: score.submitted,
    broken: [...new Set(score.violations.map(({ message }) => message))],
    lines: Array.from({ length }, (_, place) => ({
      label: `${place + 1}. ${lines[place]?.game ?? ''}`,
      says: lines[place]?.says ?? 'Not on this sheet',
      differs: differs(place),
    })),
  }));
}
