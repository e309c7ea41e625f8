import type { TableMatch, TableView } from '@plunge/contracts';
import { isSubmitted, superseded, type Sheet } from '@plunge/scoresheet';
import type { StoredSheet } from '../storage/stored-sheet';

/** A match as this phone knows it: from the desk, from its own sheet, or both. */
export interface KnownMatch extends Pick<Sheet, 'round' | 'teams' | 'toss' | 'format'> {
  id: string;
  /** Missing for an earlier match, and for one that the desk has dropped or lost. */
  listed: TableMatch | undefined;
  own: StoredSheet | undefined;
  /** Another phone's sheet, if that is the one that the desk goes by. */
  rival: Sheet | undefined;
  finished: boolean;
}

/** Every match that this table can show, the desk's first. `sheets` come most recently changed first. */
export function knownMatches({ matches }: TableView, sheets: readonly StoredSheet[]): KnownMatch[] {
  const know = (id: string, facts: Sheet | TableMatch, listed?: TableMatch): KnownMatch => {
    const desks = listed?.sheet ?? null;
    const held = sheets
      .filter(({ sheet }) => sheet.matchId === id)
      .sort((one, other) => other.sheet.generation - one.sheet.generation);
    const writable = held.find(({ sheet }) => !superseded(sheet, { sheet: desks, ruledOn: listed?.ruledOn }));
    const counted = writable?.sheet ?? desks;
    // Only the phone that submitted a result can reopen the match, and only while it may mend.
    const reopens =
      listed?.result?.source === 'phone' && listed.mendable !== false && counted?.id === desks?.id;
    const finished = (!!listed?.result && !reopens) || (!!counted && isSubmitted(counted));
    const { round, teams, toss, format } = facts;
    const rival = writable ? undefined : (desks ?? undefined);
    return { id, round, teams, toss, format, listed, own: writable ?? held[0], rival, finished };
  };

  const known = matches.map((match) => know(match.id, match, match));
  for (const { sheet } of sheets) {
    if (!known.some(({ id }) => id === sheet.matchId)) known.push(know(sheet.matchId, sheet));
  }
  return known;
}

/** The match to show, unless the monitor picks another. */
export function currentMatch(known: readonly KnownMatch[]): KnownMatch | undefined {
  const listed = known.filter((match) => match.listed);
  const open = listed.filter(({ finished }) => !finished);
  const begun = open.find(({ own, rival }) => own && !rival);
  if (open.length > 0) return begun ?? open.at(-1);

  // A desk restored from a backup may not know the round that is being played.
  const latest = listed.at(-1);
  const unlisted = known.find((match) => !match.listed);
  const ahead = unlisted && unlisted.round > (latest?.round ?? 0) && savedAt(unlisted) > savedAt(latest);
  return ahead ? unlisted : latest;
}

function savedAt(match: KnownMatch | undefined): number {
  return match?.own?.savedAt ?? 0;
}

export function teamNames({ teams }: Pick<Sheet, 'teams'>): { a: string; b: string } {
  return { a: teams.a.name, b: teams.b.name };
}
