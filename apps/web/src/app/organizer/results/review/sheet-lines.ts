import { joined, msg, type Message } from '@plunge/i18n';
import { tally, type Sheet } from '@plunge/scoresheet';
import { gameName, outcomeWords } from '../../../scoring/match/match-words';

export interface SheetLine {
  label: Message;
  says: Message;
  /** Some other sheet of the match says otherwise here, or says nothing. */
  differs: boolean;
}

export interface SheetAccount {
  sheet: Sheet;
  points: { a: number; b: number };
  lines: SheetLine[];
  submitted: boolean;
  broken: Message[];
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
        says: msg('results.review.inProgress', { count: moves.length }),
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
    broken: [...new Map(score.violations.map(({ message }) => [JSON.stringify(message), message])).values()],
    lines: Array.from({ length }, (_, place) => ({
      label: joined([`${place + 1}.`, lines[place]?.game ?? '']),
      says: lines[place]?.says ?? msg('results.review.absent'),
      differs: differs(place),
    })),
  }));
}
