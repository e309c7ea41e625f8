import type { Entry, Sheet } from '@plunge/scoresheet';
import type { NewRow } from '../database/event-row';
import { rowsWith } from '../database/plain-sql';
import { inOrder } from '../database/rows';
import type { Transaction } from '../database/transaction';
import { found } from '../refusal';
import { recordRevisions, rejudged, REJUDGED } from '../results/reconcile';
import type { Revision } from '../results/revision.entity';
import { Match } from '../rounds/match.entity';
import { Round } from '../rounds/round.entity';
import { sheetOf, StoredSheet } from './stored-sheet.entity';

interface Held {
  row: StoredSheet;
  sheet: Sheet;
}

interface OpenMatch {
  match: Match;
  round: Round;
  sheets: Held[];
}

/** The few sheets and matches that one write is about. They are fetched together, changed in memory and saved together. */
export class InTray {
  private readonly sheets = new Map<string, Held>();
  private readonly matches = new Map<string, OpenMatch>();
  private readonly added = new Set<string>();
  private readonly changedSheets = new Map<string, StoredSheet>();
  private readonly changedMatches = new Map<string, Match>();
  private readonly revisions: NewRow<Revision>[] = [];

  constructor(private readonly transaction: Transaction) {}

  /** Brings in the stored copies of these sheets, and their matches with every rival sheet. */
  async fetch(sent: readonly Sheet[]): Promise<void> {
    await this.fetchMatches(sent.map(({ matchId }) => matchId));
    const unseen = sent.map(({ id }) => id).filter((id) => !this.sheets.has(id));
    // A stray, or a sheet that names another match than it did at first.
    const others = await rowsWith(this.transaction.manager, StoredSheet, 'id', unseen);
    for (const row of others) this.sheets.set(row.id, { row, sheet: sheetOf(row) });
    await this.fetchMatches(others.flatMap(({ matchId }) => matchId ?? []));
  }

  sheet(id: string): Held | undefined {
    return this.sheets.get(id);
  }

  match(id: string): Readonly<OpenMatch> | undefined {
    return this.matches.get(id);
  }

  add(sheet: Sheet, tableId: string, matchId: string | null): void {
    const { eventId, version } = this.transaction;
    this.put(sheet, {
      id: sheet.id,
      eventId,
      version,
      tableId,
      matchId,
      arrival: version,
      reviewedLength: 0,
    });
    this.added.add(sheet.id);
  }

  extend({ row, sheet }: Held, tail: readonly Entry[]): void {
    this.put({ ...sheet, entries: [...sheet.entries, ...tail] }, row);
  }

  async save(): Promise<void> {
    const { transaction, added } = this;
    const sheets = [...this.changedSheets.values()];
    await transaction.insert(
      StoredSheet,
      sheets.filter(({ id }) => added.has(id)),
    );
    await transaction.save(
      StoredSheet,
      ['length', 'content'],
      sheets.filter(({ id }) => !added.has(id)),
    );
    await transaction.save(Match, REJUDGED, [...this.changedMatches.values()]);
    await recordRevisions(transaction, this.revisions);
  }

  /** The match is judged before anything is kept, so a sheet that cannot be leaves no trace. */
  private put(sheet: Sheet, place: Omit<StoredSheet, 'length' | 'content'>): void {
    const held = { sheet, row: { ...place, length: sheet.entries.length, content: JSON.stringify(sheet) } };
    const open = place.matchId === null ? undefined : this.matches.get(place.matchId);
    if (open) {
      const sheets = [...open.sheets.filter(({ row }) => row.id !== place.id), held].sort((one, other) =>
        inOrder(one.row, other.row),
      );
      const { change, revisions } = rejudged(
        open.match,
        open.round.format,
        sheets.map((each) => each.sheet),
      );
      Object.assign(open, { match: { ...open.match, ...change }, sheets });
      this.changedMatches.set(open.match.id, open.match);
      this.revisions.push(...revisions);
    }
    this.sheets.set(place.id, held);
    this.changedSheets.set(place.id, held.row);
  }

  private async fetchMatches(ids: readonly string[]): Promise<void> {
    const { manager, eventId } = this.transaction;
    const unseen = ids.filter((id) => !this.matches.has(id));
    const matches = (await rowsWith(manager, Match, 'id', unseen)).filter(
      (match) => match.eventId === eventId,
    );
    const rounds = await rowsWith(manager, Round, 'id', [...new Set(matches.map(({ roundId }) => roundId))]);
    for (const match of matches) {
      const round = rounds.find(({ id }) => id === match.roundId);
      this.matches.set(match.id, { match, round: found(round, 'round'), sheets: [] });
    }
    const matchIds = matches.map(({ id }) => id);
    for (const row of await rowsWith(manager, StoredSheet, 'matchId', matchIds)) {
      const held = { row, sheet: sheetOf(row) };
      this.sheets.set(row.id, held);
      this.matches.get(row.matchId ?? '')?.sheets.push(held);
    }
  }
}
