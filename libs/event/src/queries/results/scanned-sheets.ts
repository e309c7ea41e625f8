// A scanned sheet and the phone's own sheet are one account of a match, which may arrive in parts and in any order.
import { isSubmitted, tally, type JudgeInput, type Sheet } from '@plunge/scoresheet';
import { sourceOf } from '@plunge/scoresheet/codes';

type Source = ReturnType<typeof sourceOf>;

/** The phone's sheet that this is, or that it was scanned from. */
export function originOf(sheet: Sheet): Source {
  return sheet.scan ?? sourceOf(sheet);
}

/**
 * Leaves one sheet for each phone, where it can. The phone's own stands in for a scan once it has got as far, and
 * takes over what the organizer said of the scan. Until then the scan stands in for it.
 */
export function withScansFolded(input: JudgeInput): JudgeInput {
  const { sheets } = input;
  if (!sheets.some(({ scan }) => scan)) return input;
  let { settled, submission } = input;
  const folded = new Set<Sheet>();

  for (const scanned of sheets) {
    const { scan, id } = scanned;
    if (!scan) continue;
    for (const sheet of sheets.filter((other) => other !== scanned && originOf(other).tag === scan.tag)) {
      if (originOf(sheet).submits < scan.submits) {
        if (!isStillNeeded(sheet, scanned, input)) folded.add(sheet);
        continue;
      }
      const length = sheet.scan ? undefined : lengthAsScanned(sheet, scanned, input);
      if (length === undefined) continue;
      const seen = input.settled?.lengths[sheet.id] ?? 0;
      const isPreferred = input.settled?.sheetId === id && seen >= length;
      if (isPreferred) continue;

      folded.add(scanned);
      if (submission?.sheetId === id) submission = { sheetId: sheet.id, length };
      if (settled?.lengths[id] !== undefined)
        settled = {
          sheetId: settled.sheetId === id ? sheet.id : settled.sheetId,
          lengths: { ...settled.lengths, [sheet.id]: Math.max(settled.lengths[sheet.id] ?? 0, length) },
        };
    }
  }
  return { ...input, sheets: sheets.filter((sheet) => !folded.has(sheet)), settled, submission };
}

/** An earlier state of a phone's sheet is kept while it has the match's result, or was chosen over the later one. */
function isStillNeeded(
  earlier: Sheet,
  later: Sheet,
  { settled, submission, laterPlay }: JudgeInput,
): boolean {
  if (settled?.sheetId === earlier.id && settled.lengths[later.id] !== undefined) return true;
  if (submission?.sheetId !== earlier.id) return false;
  return laterPlay === 'held' || (laterPlay === 'mend' && isSubmitted(earlier));
}

/** How long the phone's sheet was when it had the scanned result. Undefined if it never had. */
function lengthAsScanned(own: Sheet, scanned: Sheet, { format, toss }: JudgeInput): number | undefined {
  const gamesIn = (entries: Sheet['entries']): string =>
    tally({ format, toss, entries })
      .games.map(({ outcome, deciding = false }) => [outcome, deciding])
      .join();
  const games = gamesIn(scanned.entries);
  let submits = 0;
  for (const [place, { type }] of own.entries.entries()) {
    if (type === 'submit') submits++;
    // Undoing a change makes a sheet submitted again.
    if (submits !== scanned.scan?.submits || (type !== 'submit' && type !== 'undo')) continue;
    const entries = own.entries.slice(0, place + 1);
    if (isSubmitted({ entries }) && gamesIn(entries) === games) return entries.length;
  }
  return undefined;
}

/**
 * The sheets to take ratings from, the counted phone's first. Of one phone's sheets the newest gives the marks. Its own
 * sheet gives the compliments in any case, since no code has typed ones.
 */
export function ratingSources(sheets: readonly Sheet[], countedId: string | undefined): Sheet[] {
  const countedFirst = sheets.toSorted(
    (one, other) => Number(other.id === countedId) - Number(one.id === countedId),
  );
  if (!sheets.some(({ scan }) => scan)) return countedFirst;
  const tags = new Set(countedFirst.map((sheet) => originOf(sheet).tag));
  return [...tags].flatMap((tag) => {
    const ofPhone = countedFirst.filter((sheet) => originOf(sheet).tag === tag);
    const own = ofPhone.filter(({ scan }) => !scan);
    const taps = (sheet: Sheet): number => originOf(sheet).ratingTaps;
    const [newest] = ofPhone.filter(({ scan }) => scan).sort((one, other) => taps(other) - taps(one));
    if (!newest || own.some((sheet) => taps(sheet) >= taps(newest))) return own;
    return [...own.map(complimentsOnly), newest];
  });
}

function complimentsOnly(sheet: Sheet): Sheet {
  const entries = sheet.entries.map((entry) =>
    entry.type === 'rate'
      ? { id: entry.id, at: entry.at, type: entry.type, side: entry.side, compliment: entry.compliment }
      : entry,
  );
  return { ...sheet, entries };
}
