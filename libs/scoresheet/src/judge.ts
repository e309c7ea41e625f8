import type { MatchFormat, Side } from '@plunge/rules';
import type { Sheet } from './sheet';
import { aboutRatings } from './ratings';
import { disagreement } from './rivals';
import { tally, type Tally } from './tally';

/** The organizer's last ruling on a match: the sheet chosen, if any, and how long every sheet was then. */
export interface Settlement {
  sheetId: string | null;
  lengths: Record<string, number>;
}

export interface Doubt {
  kind: 'rival' | 'broken';
  sheetId: string;
  message: string;
}

export interface Hearing {
  /** Every stored sheet of one match, in order of first arrival. */
  sheets: readonly Sheet[];
  /** The match's own format and toss, which override what each sheet says. */
  format: MatchFormat;
  toss: Side;
  settled?: Settlement;
}

export interface Judgement {
  counted: Sheet | undefined;
  tally: Tally | undefined;
  /** While there are any, the match is in review. */
  doubts: Doubt[];
}

interface Claim {
  sheet: Sheet;
  tally: Tally;
  /** How many of its entries the organizer has ruled on. */
  seen: number | undefined;
  /** The first rule that it breaks and that the organizer has not let pass. */
  breach: string | undefined;
}

/** Which one sheet of a match counts, and what the organizer must look at. Nothing is merged. */
export function judge({ sheets, format, toss, settled }: Hearing): Judgement {
  const lengths = new Map(Object.entries(settled?.lengths ?? {}));
  const chosen = sheets.find(({ id }) => id === settled?.sheetId);
  // By entry and not by sheet, so that a pardon follows the entries into a takeover.
  const pardoned = new Set(chosen?.entries.slice(0, lengths.get(chosen.id)).map(({ id }) => id));

  const claims = sheets.map((sheet): Claim => {
    const score = tally({ entries: sheet.entries, format, toss });
    const breach = score.breaches.find(({ entryId }) => !pardoned.has(entryId))?.message;
    return { sheet, tally: score, seen: lengths.get(sheet.id), breach };
  });

  const [winner] = claims
    .filter(({ sheet, seen }) => sheet === chosen || (seen === undefined && outranks(sheet, chosen)))
    .filter(({ breach }) => breach === undefined)
    .sort((one, other) => other.sheet.generation - one.sheet.generation);

  const doubts = claims.flatMap((claim) => (claim === winner ? [] : doubtsAbout(claim, winner)));
  return { counted: winner?.sheet, tally: winner?.tally, doubts };
}

function outranks(sheet: Sheet, chosen: Sheet | undefined): boolean {
  return sheet.generation > (chosen?.generation ?? 0);
}

function doubtsAbout(claim: Claim, winner: Claim | undefined): Doubt[] {
  const sheetId = claim.sheet.id;
  const counted = new Set(winner?.sheet.entries.map(({ id }) => id));
  const strays = claim.sheet.entries
    .slice(claim.seen)
    .filter((entry) => !aboutRatings(entry) && !counted.has(entry.id));
  if (strays.length === 0) return [];
  if (claim.breach !== undefined) return [{ kind: 'broken', sheetId, message: claim.breach }];
  const message = winner
    ? disagreement(claim, winner)
    : 'A phone went on scoring after its sheet was set aside.';
  return message === undefined ? [] : [{ kind: 'rival', sheetId, message }];
}
