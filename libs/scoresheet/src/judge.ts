import { msg, type Message } from '@plunge/i18n';
import type { MatchFormat, Side } from '@plunge/rules';
import { aboutRatings } from './ratings';
import { change, disagreement } from './rivals';
import type { Entry, Sheet } from './sheet';
import { tally, type Tally } from './tally';

/** The organizer's last ruling on a match: the sheet chosen, if any, and how long every sheet was then. */
export interface SettledReview {
  sheetId: string | null;
  lengths: Record<string, number>;
}

/** The sheet that a match's result was submitted on, and how many of its entries make up that result. */
export interface Submission {
  sheetId: string;
  length: number;
}

/**
 * What becomes of play that follows a submission. `held`: it waits in review. `mend`: the submitting sheet's counts.
 * `open`: no submitted result stands, so a takeover of the withdrawn sheet counts too.
 */
export type LaterPlay = 'held' | 'mend' | 'open';

export interface Doubt {
  kind: 'rival' | 'broken' | 'changed';
  sheetId: string;
  message: Message;
}

export interface JudgeInput {
  /** Every stored sheet of one match, in order of first arrival. */
  sheets: readonly Sheet[];
  /** The match's own format and toss, which override what each sheet says. */
  format: MatchFormat;
  toss: Side;
  settled?: SettledReview;
  submission?: Submission;
  laterPlay?: LaterPlay;
}

export interface Judgement {
  /** Without any entries that are held for review. */
  counted: Sheet | undefined;
  tally: Tally | undefined;
  /** To be passed in next time. It is kept after a withdrawal, so that a sheet which was held does not start to count. */
  submission: Submission | undefined;
  /** While there are any, the match is in review. */
  doubts: Doubt[];
}

interface Claim {
  sheet: Sheet;
  tally: Tally;
  /** How many of its entries the organizer has ruled on. */
  seen: number | undefined;
  /** The first rule that it breaks and that the organizer has not let pass. */
  violation: Message | undefined;
}

function isPlay(entry: Entry): boolean {
  return !aboutRatings(entry);
}

/** A submitted sheet, without the ratings that follow the result. */
export function submissionOf({ id, entries }: Sheet): Submission {
  return { sheetId: id, length: entries.findLastIndex(isPlay) + 1 };
}

/** Which one sheet of a match counts, and what the organizer must look at. Scores are never merged. */
export function judge({
  sheets,
  format,
  toss,
  settled,
  submission,
  laterPlay = 'held',
}: JudgeInput): Judgement {
  const lengths = new Map(Object.entries(settled?.lengths ?? {}));
  const chosen = sheets.find(({ id }) => id === settled?.sheetId);
  const ruledOn = chosen?.entries.slice(0, lengths.get(chosen.id)) ?? [];
  // By entry and not by sheet, so that entries which the organizer accepted stay accepted in a takeover.
  const accepted = new Set(ruledOn.map(({ id }) => id));

  const claimOf = (sheet: Sheet): Claim => {
    const score = tally({ entries: sheet.entries, format, toss });
    const violation = score.violations.find(({ entryId }) => !accepted.has(entryId))?.message;
    return { sheet, tally: score, seen: lengths.get(sheet.id), violation };
  };
  const claims = sheets.map(claimOf);
  const submitter = claims.find(({ sheet }) => sheet.id === submission?.sheetId);

  let winner: Claim | undefined;
  if (!submission || !submitter) {
    const ruledGames = claims.length > 1 ? tally({ entries: ruledOn, format, toss }).games.length : 0;
    const choice = claims.find(({ sheet }) => sheet === chosen);
    winner = latest(claims.filter((claim) => claim === choice || follows(claim, choice, ruledGames)));
  } else if (laterPlay === 'open') {
    winner = latest([submitter, ...takeoversOfWithdrawn(submitter, submission, claims)]);
  } else if (!submitter.sheet.entries.slice(submission.length).some(isPlay)) {
    winner = submitter;
  } else {
    const stood = claimOf({
      ...submitter.sheet,
      entries: submitter.sheet.entries.slice(0, submission.length),
    });
    const allowed = laterPlay === 'mend' || change(submitter, stood) === undefined;
    winner = allowed && submitter.violation === undefined ? submitter : stood;
  }

  const isHeld = submitter !== undefined && laterPlay === 'held';
  return {
    counted: winner?.sheet,
    tally: winner?.tally,
    submission: winner?.tally.submitted && !isHeld ? submissionOf(winner.sheet) : submission,
    doubts: claims.flatMap((claim) => (claim === winner ? [] : doubtsAbout(claim, winner))),
  };
}

/** The highest generation that breaks no rule, and among equals the first. */
function latest(claims: readonly Claim[]): Claim | undefined {
  return claims
    .filter(({ violation }) => violation === undefined)
    .sort((one, other) => other.sheet.generation - one.sheet.generation)[0];
}

/** Whether a sheet came after the organizer's ruling, and leaves the games that were ruled on as they are. */
function follows(
  { sheet, tally: score, seen }: Claim,
  choice: Claim | undefined,
  ruledGames: number,
): boolean {
  if (seen !== undefined) return false;
  if (!choice) return true;
  return (
    sheet.generation > choice.sheet.generation &&
    choice.tally.games
      .slice(0, ruledGames)
      .every(({ outcome }, place) => outcome === score.games[place]?.outcome)
  );
}

function takeoversOfWithdrawn(submitter: Claim, { length }: Submission, claims: readonly Claim[]): Claim[] {
  if (submitter.tally.submitted && submitter.violation === undefined) return [];
  const withdrawal = submitter.sheet.entries.slice(length).find(isPlay);
  return claims.filter(
    ({ sheet, seen }) =>
      seen === undefined &&
      sheet.generation > submitter.sheet.generation &&
      sheet.entries.some(({ id }) => id === withdrawal?.id),
  );
}

function doubtsAbout(claim: Claim, winner: Claim | undefined): Doubt[] {
  const doubt = (kind: Doubt['kind'], message: Message | undefined): Doubt[] =>
    message === undefined ? [] : [{ kind, sheetId: claim.sheet.id, message }];
  const counted = new Set(winner?.sheet.entries.map(({ id }) => id));
  const unseen = claim.sheet.entries.slice(claim.seen).filter(isPlay);
  // A submitted result raises a doubt even if the counted sheet has all its entries, as when a restored desk got a takeover first.
  const isPutRight =
    claim.violation !== undefined && claim.sheet.generation < (winner?.sheet.generation ?? 0);
  const isResult = claim.tally.submitted && !isPutRight;
  if (!unseen.some(({ id }) => isResult || !counted.has(id))) return [];
  if (claim.violation !== undefined) return doubt('broken', claim.violation);
  if (!winner) return doubt('rival', msg('doubts.keptScoring'));
  const changed = change(claim, winner);
  return changed ? doubt('changed', changed) : doubt('rival', disagreement(claim, winner));
}
