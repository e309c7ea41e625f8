import { aboutRatings, tally, type Entry, type Sheet } from '@plunge/scoresheet';
import type { NewRow } from '../database/event-row';
import type { Facts } from '../database/facts';
import { rowsWith } from '../database/plain-sql';
import { inOrder } from '../database/rows';
import type { Transaction } from '../database/transaction';
import { Event } from '../events/event.entity';
import { found } from '../refusal';
import { recordRevisions, rejudged, REJUDGED } from '../results/reconcile';
import type { Revision } from '../results/revision.entity';
import { withSubmission } from '../results/verdict';
import { Match } from '../rounds/match.entity';
import { Round } from '../rounds/round.entity';
import { mayMend, mayReopen } from './may-mend';
import { mendOf, recordMend, type Mend } from './mends';
import { checkRoomForLarge, checkRoomForStray, checkRoomInMatch, ORDINARY_SIZE } from './sheet-limits';
import { sheetOf, StoredSheet } from './stored-sheet.entity';
import type { Admitted } from './take-sheets';

/** More than the largest round has. */
const MOST_MATCHES = 3_000;

interface Held {
  row: StoredSheet;
  sheet: Sheet;
  /** Its JSON is known to end with its entries, so that more can be added without writing it all again. */
  isOpenEnded?: boolean;
}

interface OpenMatch {
  match: Match;
  round: Round;
  sheets: Held[];
  /** As it was last judged here. */
  verdict?: string;
}

/**
 * The sheets and matches that phones are sending. They are fetched together, changed in memory and saved together.
 * If the event's next write is more sheets, the same tray serves it, and what is in it need not be fetched again.
 */
export class InTray {
  private readonly sheets = new Map<string, Held>();
  private readonly matches = new Map<string, OpenMatch>();
  private readonly added = new Set<Held>();
  private readonly extended = new Set<Held>();
  private readonly rejudged = new Set<Match>();
  private readonly revisions: NewRow<Revision>[] = [];
  private readonly mends: Mend[] = [];
  private event?: Event;
  private factsOfWrite?: Facts;
  /** It holds a draft, which a result can re-route, or another event's sheet. */
  private isUnsteady = false;

  constructor(private transaction: Transaction) {}

  /** Call it only once the last write has been committed. */
  passedTo(next: Transaction): InTray {
    const isCurrent = next.follows(this.transaction) && !this.isUnsteady;
    this.transaction = next;
    return isCurrent && this.matches.size + this.sheets.size < 2 * MOST_MATCHES ? this : new InTray(next);
  }

  /** Brings in the stored copies of these sheets, and their matches with every rival sheet. */
  async fetch(sent: readonly Sheet[]): Promise<void> {
    await this.fetchMatches(sent.map(({ matchId }) => matchId));
    const unseen = sent.map(({ id }) => id).filter((id) => !this.sheets.has(id));
    // A stray, or a sheet that names another match than it did at first.
    const others = await rowsWith(this.transaction.manager, StoredSheet, 'id', unseen);
    for (const row of others) this.sheets.set(row.id, { row, sheet: sheetOf(row) });
    this.isUnsteady ||= others.some(({ eventId }) => eventId !== this.transaction.eventId);
    await this.fetchMatches(others.flatMap(({ matchId }) => matchId ?? []));
  }

  sheet(id: string): Readonly<Held> | undefined {
    return this.sheets.get(id);
  }

  match(id: string): Readonly<OpenMatch> | undefined {
    return this.matches.get(id);
  }

  async erasedAt(): Promise<number | null> {
    const { manager, eventId } = this.transaction;
    this.event ??= found((await rowsWith(manager, Event, 'id', [eventId]))[0], 'event');
    return this.event.erasedAt ?? null;
  }

  async add({ sheet, tableId, secretHash }: Admitted, matchId: string | null): Promise<void> {
    const open = this.matches.get(matchId ?? '');
    if (open) checkRoomInMatch(open.sheets.length);
    else checkRoomForStray((await this.rowsAt(tableId)).filter((row) => row.matchId === null).length);
    const { eventId, version } = this.transaction;
    const [length, content] = [sheet.entries.length, textOf(sheet)];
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
    const held = { row, sheet, isOpenEnded: true };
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
    const content =
      held.isOpenEnded && row.length > 0 && kept === held.sheet.entries
        ? `${row.content.slice(0, -2)},${JSON.stringify(tail).slice(1)}}`
        : textOf(sheet);
    if (content.length > ORDINARY_SIZE) await this.checkRoomFor(row, content);
    const open = this.matches.get(row.matchId ?? '');
    if (open) {
      // Only play after a result needs the whole event, and that is rare.
      const isChange = open.match.result !== null && !tail.every(aboutRatings);
      const isMend = isChange && (await this.isMend(open, row, sheet));
      const sheets = open.sheets.map((each) => (each === held ? sheet : each.sheet));
      this.judge(open, sheets, { tableId: row.tableId, isMend });
    }
    [row.content, row.length, held.sheet, held.isOpenEnded] = [content, sheet.entries.length, sheet, true];
    if (!this.added.has(held)) this.extended.add(held);
  }

  /** Gives the history its lines, once the sheets are saved. `begin` raises the event's version within this write. */
  async recordMends(begin: () => Promise<Transaction>): Promise<void> {
    for (const mend of this.mends.splice(0)) {
      const facts = await this.facts();
      await recordMend(await begin(), facts, mend);
    }
    this.factsOfWrite = undefined;
  }

  async save(): Promise<void> {
    const { transaction } = this;
    const rowsOf = (sheets: Set<Held>): StoredSheet[] => [...sheets].map(({ row }) => row);
    await transaction.insert(StoredSheet, rowsOf(this.added));
    await transaction.save(StoredSheet, ['length', 'content'], rowsOf(this.extended));
    await transaction.save(Match, REJUDGED, [...this.rejudged]);
    await recordRevisions(transaction, this.revisions.splice(0));
    for (const changed of [this.added, this.extended, this.rejudged]) changed.clear();
  }

  /** It comes before anything is changed, so a sheet that cannot be judged leaves no trace. */
  private judge(
    open: OpenMatch,
    sheets: readonly Sheet[],
    { tableId, isMend }: { tableId: string; isMend?: boolean },
  ): void {
    const { format } = open.round;
    const { change, revisions } = rejudged(open.match, format, sheets, { isMend });
    const mend = revisions.length > 0 && mendOf(open.match, change.result, { format, sheets, tableId });
    if (mend) this.mends.push(mend);
    // Most taps are moves within a game, which change nothing in the match's row.
    const verdict = JSON.stringify(change);
    if (verdict !== open.verdict) this.rejudged.add(Object.assign(open.match, change));
    open.verdict = verdict;
    this.revisions.push(...revisions);
  }

  private async isMend({ match, round }: OpenMatch, row: StoredSheet, { entries }: Sheet): Promise<boolean> {
    const facts = await this.facts();
    if (!mayMend(facts, match, row)) return false;
    return tally({ entries, format: round.format, toss: match.toss }).submitted || mayReopen(facts, match);
  }

  /** The event without what waits in the tray. */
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
    const { manager, eventId } = this.transaction;
    const unseen = ids.filter((id) => !this.matches.has(id));
    const matches = (await rowsWith(manager, Match, 'id', unseen)).filter(
      (match) => match.eventId === eventId,
    );
    const rounds = await rowsWith(manager, Round, 'id', [...new Set(matches.map(({ roundId }) => roundId))]);
    this.isUnsteady ||= rounds.some(({ publishedAt }) => publishedAt === null);
    for (const match of matches) {
      const round = rounds.find(({ id }) => id === match.roundId);
      this.matches.set(match.id, { match, round: found(round, 'round'), sheets: [] });
    }
    const matchIds = matches.map(({ id }) => id);
    for (const row of (await rowsWith(manager, StoredSheet, 'matchId', matchIds)).sort(inOrder)) {
      const held = { row, sheet: sheetOf(row) };
      this.sheets.set(row.id, held);
      this.matches.get(row.matchId ?? '')?.sheets.push(held);
    }
    for (const open of matchIds.flatMap((id) => this.matches.get(id) ?? []))
      open.match = withSubmission(
        open.match,
        open.round.format,
        open.sheets.map(({ sheet }) => sheet),
      );
  }
}

function textOf({ entries, ...head }: Sheet): string {
  return JSON.stringify({ ...head, entries });
}
