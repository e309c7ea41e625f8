import { aboutRatings, tally, type Entry, type Sheet } from '@plunge/scoresheet';
import type { NewRow } from '../../model/event-row';
import type { Facts } from '../../model/facts';
import { sameValue } from '../../model/journal';
import type { Match } from '../../model/match';
import { found } from '../../model/refusal';
import type { Revision } from '../../model/revision';
import type { Round } from '../../model/round';
import { inOrder } from '../../model/rows';
import { sheetOf, type StoredSheet } from '../../model/stored-sheet';
import type { Transaction } from '../../model/transaction';
import { mayMend, mayReopen } from '../../queries/results/may-mend';
import {
  checkRoomForLarge,
  checkRoomForStray,
  checkRoomInMatch,
  ORDINARY_SIZE,
} from '../../queries/results/sheet-limits';
import { withSubmission } from '../../queries/results/verdict';
import { recordRevisions, rejudged, REJUDGED } from '../results/reconcile';
import { mendOf, recordMend, type Mend } from './mends';

export interface Delivery {
  tableId: string;
  sheet: Sheet;
}

/** A sheet as it may be stored, and who sent it. */
export interface Admitted extends Delivery {
  secretHash: string | null;
}

interface Held {
  row: StoredSheet;
  sheet: Sheet;
}

interface OpenMatch {
  match: Match;
  round: Round;
  sheets: Held[];
}

/** The sheets that are waiting for one write, with their matches. They are fetched together, changed in memory and saved together. */
export class SheetBatch {
  private readonly sheets = new Map<string, Held>();
  private readonly matches = new Map<string, OpenMatch>();
  private readonly added = new Set<Held>();
  private readonly extended = new Set<Held>();
  private readonly rejudged = new Set<OpenMatch>();
  private readonly revisions: NewRow<Revision>[] = [];
  private readonly mends: Mend[] = [];
  private factsOfWrite?: Facts;

  constructor(private readonly transaction: Transaction) {}

  /** Brings in the stored copies of these sheets, and their matches with every rival sheet. */
  async fetch(sent: readonly Sheet[]): Promise<void> {
    await this.fetchMatches(sent.map(({ matchId }) => matchId));
    const unseen = sent.map(({ id }) => id).filter((id) => !this.sheets.has(id));
    // A stray, or a sheet that names another match than it did at first.
    const others = await this.transaction.reader.lookUp('sheets', 'id', unseen);
    for (const row of others) this.sheets.set(row.id, { row, sheet: sheetOf(row) });
    await this.fetchMatches(others.flatMap(({ matchId }) => matchId ?? []));
  }

  sheet(id: string): Readonly<Held> | undefined {
    return this.sheets.get(id);
  }

  match(id: string): Readonly<OpenMatch> | undefined {
    return this.matches.get(id);
  }

  async add({ sheet, tableId, secretHash }: Admitted, matchId: string | null): Promise<void> {
    const open = this.matches.get(matchId ?? '');
    if (open) checkRoomInMatch(open.sheets.length);
    else checkRoomForStray((await this.rowsAt(tableId)).filter((row) => row.matchId === null).length);
    const { eventId, version } = this.transaction;
    const [length, content] = [sheet.entries.length, JSON.stringify(sheet)];
    const row = {
      id: sheet.id,
      eventId,
      version,
      tableId,
      matchId,
      arrival: version,
      reviewedLength: 0,
      secretHash,
      length,
      content,
    };
    if (content.length > ORDINARY_SIZE) await this.checkRoomFor(row, content);
    const held = { row, sheet };
    if (open) {
      const sheets = [...open.sheets, held].sort((one, other) => inOrder(one.row, other.row));
      this.judge(
        open,
        sheets.map((each) => each.sheet),
        { tableId },
      );
      open.sheets = sheets;
    }
    this.sheets.set(sheet.id, held);
    this.added.add(held);
  }

  /** `kept` are its entries so far, with any blanked ratings that have now arrived in full. */
  async extend(held: Held, kept: readonly Entry[], tail: readonly Entry[]): Promise<void> {
    const { row } = held;
    const sheet = { ...held.sheet, entries: kept.concat(tail) };
    const content = JSON.stringify(sheet);
    if (content.length > ORDINARY_SIZE) await this.checkRoomFor(row, content);
    const open = this.matches.get(row.matchId ?? '');
    if (open) {
      // Only play after a result needs the whole event, and that is rare.
      const isChange = open.match.result !== null && !tail.every(aboutRatings);
      const isMend = isChange && (await this.isMend(open, row, sheet));
      const sheets = open.sheets.map((each) => (each === held ? sheet : each.sheet));
      this.judge(open, sheets, { tableId: row.tableId, isMend });
    }
    held.row = { ...row, content, length: sheet.entries.length };
    held.sheet = sheet;
    if (!this.added.has(held)) this.extended.add(held);
  }

  async save(): Promise<void> {
    const { transaction } = this;
    const rowsOf = (sheets: Set<Held>): StoredSheet[] => [...sheets].map(({ row }) => row);
    await transaction.insert('sheets', rowsOf(this.added));
    await transaction.updateAll('sheets', ['length', 'content'], rowsOf(this.extended));
    await transaction.updateAll(
      'matches',
      REJUDGED,
      [...this.rejudged].map(({ match }) => match),
    );
    await recordRevisions(transaction, this.revisions);
    for (const mend of this.mends) await recordMend(await transaction.next(), await this.facts(), mend);
  }

  /** It comes before anything is changed, so a sheet that cannot be judged leaves no trace. */
  private judge(
    open: OpenMatch,
    sheets: readonly Sheet[],
    { tableId, isMend }: { tableId: string; isMend?: boolean },
  ): void {
    const { format } = open.round;
    const { change, revisions } = rejudged(this.transaction, open.match, format, sheets, { isMend });
    const mend = revisions.length > 0 && mendOf(open.match, change.result, { format, sheets, tableId });
    if (mend) this.mends.push(mend);
    // Most taps are moves within a game, which change nothing in the match's row.
    if (REJUDGED.some((column) => !sameValue(change[column], open.match[column]))) this.rejudged.add(open);
    open.match = { ...open.match, ...change };
    this.revisions.push(...revisions);
  }

  private async isMend({ match, round }: OpenMatch, row: StoredSheet, { entries }: Sheet): Promise<boolean> {
    const facts = await this.facts();
    if (!mayMend(facts, match, row)) return false;
    return tally({ entries, format: round.format, toss: match.toss }).submitted || mayReopen(facts, match);
  }

  /** The event without what waits in the batch. */
  private async facts(): Promise<Facts> {
    return (this.factsOfWrite ??= await this.transaction.facts());
  }

  private async rowsAt(tableId: string): Promise<StoredSheet[]> {
    const unsaved = [...this.added, ...this.extended].map(({ row }) => row);
    const rows = [...(await this.facts()).sheets.where('tableId', tableId), ...unsaved];
    return [...new Map(rows.filter((row) => row.tableId === tableId).map((row) => [row.id, row])).values()];
  }

  private async checkRoomFor({ id, tableId }: StoredSheet, content: string): Promise<void> {
    const others = (await this.rowsAt(tableId)).filter((row) => row.id !== id);
    checkRoomForLarge([content.length, ...others.map((row) => row.content.length)]);
  }

  private async fetchMatches(ids: readonly string[]): Promise<void> {
    const { reader, eventId } = this.transaction;
    const unseen = ids.filter((id) => !this.matches.has(id));
    const matches = (await reader.lookUp('matches', 'id', unseen)).filter(
      (match) => match.eventId === eventId,
    );
    const rounds = await reader.lookUp('rounds', 'id', [...new Set(matches.map(({ roundId }) => roundId))]);
    for (const match of matches) {
      const round = rounds.find(({ id }) => id === match.roundId);
      this.matches.set(match.id, { match, round: found(round, 'round'), sheets: [] });
    }
    const matchIds = matches.map(({ id }) => id);
    for (const row of (await reader.lookUp('sheets', 'matchId', matchIds)).sort(inOrder)) {
      const held = { row, sheet: sheetOf(row) };
      this.sheets.set(row.id, held);
      this.matches.get(row.matchId ?? '')?.sheets.push(held);
    }
    for (const open of matchIds.flatMap((id) => this.matches.get(id) ?? [])) {
      const match = withSubmission(
        open.match,
        open.round.format,
        open.sheets.map(({ sheet }) => sheet),
      );
      if (match !== open.match) this.rejudged.add(Object.assign(open, { match }));
    }
  }
}
