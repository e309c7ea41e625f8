import type { Sheet } from '@plunge/scoresheet';
import type { Facts } from '../../model/facts';
import { found } from '../../model/refusal';
import type { Match, NewRow, Revision, Round } from '../../model/row-types';
import { inOrder, Rows } from '../../model/rows';
import { sheetOf, type StoredSheet } from '../../model/stored-sheet';
import type { Transaction } from '../../model/transaction';
import { recordRevisions, REJUDGED } from '../results/reconcile';
import { recordMend, type Mend } from './mends';

/** A sheet's row, with its content parsed. */
export interface LoadedSheet {
  readonly row: StoredSheet;
  readonly sheet: Sheet;
}

export interface LoadedMatch {
  readonly match: Match;
  readonly round: Round;
  /** In order of arrival. */
  readonly sheets: readonly LoadedSheet[];
}

/** Everything that one accepted sheet changes. */
export interface SheetChange {
  stored: LoadedSheet;
  /** Missing if the match's row stays as it is. */
  match?: Match;
  revisions: readonly NewRow<Revision>[];
  mend?: Mend;
}

/** A match's sheets, with this one added or replaced. */
export function withSheet(sheets: readonly LoadedSheet[], stored: LoadedSheet): LoadedSheet[] {
  const others = sheets.filter(({ row }) => row.id !== stored.row.id);
  return [...others, stored].sort((one, other) => inOrder(one.row, other.row));
}

/**
 * The rows that one write of sheets needs. They are loaded together, changed in memory and saved together.
 * Only `apply` changes a row, and every read sees what has been applied so far.
 */
export class SheetBatch {
  private readonly sheets = new Map<string, LoadedSheet>();
  private readonly matches = new Map<string, LoadedMatch>();
  private readonly newSheetIds = new Set<string>();
  private readonly changedSheets = new Map<string, StoredSheet>();
  private readonly changedMatches = new Map<string, Match>();
  private readonly revisions: NewRow<Revision>[] = [];
  private readonly mends: Mend[] = [];
  private storedFacts?: Facts;

  constructor(readonly transaction: Transaction) {}

  /** Loads the stored copies of these sheets, their matches, and those matches' other sheets. */
  async load(sent: readonly Sheet[]): Promise<void> {
    await this.loadMatches(sent.map(({ matchId }) => matchId));
    // What is still missing is new, is a stray, or names another match than it did at first.
    const missing = sent.map(({ id }) => id).filter((id) => !this.sheets.has(id));
    const rows = await this.transaction.reader.lookUp('sheets', 'id', missing);
    for (const row of rows) this.sheets.set(row.id, { row, sheet: sheetOf(row) });
    await this.loadMatches(rows.flatMap(({ matchId }) => matchId ?? []));
  }

  sheet(id: string): LoadedSheet | undefined {
    return this.sheets.get(id);
  }

  match(id: string | null): LoadedMatch | undefined {
    return id === null ? undefined : this.matches.get(id);
  }

  /** The whole event. This is slow in a large event, so an ordinary tap must not need it. */
  async facts(): Promise<Facts> {
    const stored = (this.storedFacts ??= await this.transaction.facts());
    return {
      ...stored,
      sheets: stored.sheets.with([...this.changedSheets.values()]),
      matches: stored.matches.with([...this.changedMatches.values()]),
    };
  }

  apply({ stored, match, revisions, mend }: SheetChange): void {
    const { id, matchId } = stored.row;
    if (!this.sheets.has(id)) this.newSheetIds.add(id);
    this.sheets.set(id, stored);
    this.changedSheets.set(id, stored.row);

    const loaded = this.match(matchId);
    if (!loaded) return;
    const sheets = withSheet(loaded.sheets, stored);
    this.matches.set(loaded.match.id, { match: match ?? loaded.match, round: loaded.round, sheets });
    if (match) this.changedMatches.set(match.id, match);
    this.revisions.push(...revisions);
    if (mend) this.mends.push(mend);
  }

  async save(): Promise<void> {
    const { transaction } = this;
    const rows = [...this.changedSheets.values()];
    const added = rows.filter(({ id }) => this.newSheetIds.has(id));
    const extended = rows.filter(({ id }) => !this.newSheetIds.has(id));
    await transaction.insert('sheets', added);
    await transaction.updateAll('sheets', ['length', 'content'], extended);
    await transaction.updateAll('matches', REJUDGED, [...this.changedMatches.values()]);
    await recordRevisions(transaction, this.revisions);
    for (const mend of this.mends) await recordMend(await transaction.next(), await this.facts(), mend);
  }

  private async loadMatches(ids: readonly string[]): Promise<void> {
    const { reader, eventId } = this.transaction;
    const missing = ids.filter((id) => !this.matches.has(id));
    const matches = (await reader.lookUp('matches', 'id', missing)).filter((row) => row.eventId === eventId);
    const rounds = await reader.lookUp('rounds', 'id', [...new Set(matches.map(({ roundId }) => roundId))]);
    const matchIds = matches.map(({ id }) => id);
    const rows = new Rows(await reader.lookUp('sheets', 'matchId', matchIds));
    for (const match of matches) {
      const round = rounds.find(({ id }) => id === match.roundId);
      const sheets = rows.where('matchId', match.id).map((row) => ({ row, sheet: sheetOf(row) }));
      for (const loaded of sheets) this.sheets.set(loaded.row.id, loaded);
      this.matches.set(match.id, { match, round: found(round, 'round'), sheets });
    }
  }
}
