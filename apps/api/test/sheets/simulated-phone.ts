import type { TableView } from '@plunge/contracts';
import { legalMoves, possibleOutcomes } from '@plunge/rules';
import {
  firstSheet,
  Outbox,
  record,
  superseded,
  takeOver,
  tally,
  withSecret,
  type Sheet,
  type Tap,
} from '@plunge/scoresheet';
import type { Client } from '../support/client';
import type { BadNetwork } from './bad-network';
import type { Ledger } from './ledger';
import type { Luck } from './luck';

export interface Room {
  luck: Luck;
  network: BadNetwork;
  ledger: Ledger;
  /** What a snapshot gave a table that it must not. */
  leaks: Set<string>;
}

/** A monitor with a phone. The tapping is made up; the entries, the takeovers and the sending are the page's own code. */
export class SimulatedPhone {
  readonly sheets = new Map<string, Sheet>();
  private view?: TableView;
  private outbox!: Outbox;
  /** Snapshots on their way. A socket may be slow, but it keeps their order. */
  private socket: TableView[] = [];

  constructor(
    readonly code: string,
    private readonly client: Client,
    private readonly room: Room,
  ) {
    this.openPage();
  }

  /** Asks the real socket for the table's snapshot, which then takes its time. */
  async listen() {
    const { socket } = this;
    const view = await this.client.snapshot('table/{code}', { code: this.code });
    const [field] = /"(secret|teamwork)":/.exec(JSON.stringify(view.matches)) ?? [];
    if (field) this.room.leaks.add(`A table was sent ${field}`);
    socket.push(view);
    this.room.network.later(() => {
      if (socket !== this.socket) return;
      this.view = socket.shift() as TableView;
      this.outbox.report(this.view.lengths);
    });
  }

  /** The browser is killed. At worst its storage loses the last tap, which the desk may already have. */
  crash() {
    const [id, sheet] = [...this.sheets].at(-1) ?? [];
    if (id && sheet && this.room.luck.chance(0.5)) {
      const lastTap = sheet.entries.at(-1)?.at;
      this.sheets.set(id, { ...sheet, entries: sheet.entries.filter(({ at }) => at !== lastTap) });
    }
    this.room.luck.note('crashes');
    this.openPage();
  }

  knows(matchId: string) {
    return this.view?.matches.at(-1)?.id === matchId;
  }

  hasSubmitted(matchId: string) {
    const own = this.ownSheet(matchId);
    return own !== undefined && this.room.ledger.scoreOf(own).submitted;
  }

  /** One tap on the table's latest match, as far as this phone knows it. */
  act(wanted?: Tap) {
    const { luck, ledger } = this.room;
    const match = this.view?.matches.at(-1);
    if (!this.view || !match) return;
    const own = this.ownSheet(match.id);
    const newSecret = () => luck.newId().padEnd(16, '_');
    if (own && !superseded(own, match)) {
      const tap = wanted ?? this.chooseTap(own);
      const sheet = record(own, tap, { newId: luck.newId, at: 0 });
      ledger.note(own, tap, sheet);
      this.keep(sheet);
    } else if (match.sheet) {
      luck.note('takeovers');
      this.keep(
        withSecret(takeOver(match.sheet, luck.newId(), own, luck.pick(['own', 'desk'])), newSecret()),
      );
    } else {
      this.keep(withSecret(firstSheet(match, luck.newId()), newSecret()));
    }
  }

  private ownSheet(matchId: string) {
    return [...this.sheets.values()].findLast((sheet) => sheet.matchId === matchId);
  }

  private chooseTap(sheet: Sheet): Tap {
    const { luck } = this.room;
    const { games, onTable, submitted } = tally(sheet);
    if (luck.chance(0.08)) return { kind: 'undo' };
    if (submitted || !onTable)
      return { kind: 'rate', side: luck.pick(['a', 'b']), rating: { teamwork: 1 + luck.below(5) } };
    if (games.length >= 3 && luck.chance(0.5)) return { kind: 'submit' };
    if (games.length > 0 && luck.chance(0.08))
      return { kind: 'amend', game: luck.below(games.length), outcome: luck.pick(['a', 'b']) };
    if (luck.chance(0.5)) return { kind: 'move', move: luck.pick(legalMoves(onTable)) };
    return { kind: 'outcome', outcome: luck.pick(possibleOutcomes(onTable.ruleSet)) };
  }

  private keep(sheet: Sheet) {
    this.sheets.set(sheet.id, sheet);
    this.outbox.add(sheet);
  }

  private openPage() {
    const { network } = this.room;
    const socket: TableView[] = (this.socket = []);
    const isOpen = () => socket === this.socket;
    this.outbox = new Outbox({
      send: (sheet) => (isOpen() ? network.send(this.client, sheet) : new Promise(() => undefined)),
      later: (retry) => network.later(retry),
    });
    for (const sheet of this.sheets.values()) this.outbox.add(sheet);
  }
}
