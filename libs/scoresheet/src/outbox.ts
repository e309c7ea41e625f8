import type { Message } from '@plunge/i18n';
import type { Sheet } from './sheet';

export type Answer =
  /** `storedAs` is the id that the desk keeps and reports it under, if it had forked from the desk's copy. */
  | { kind: 'stored'; length: number; storedAs?: string }
  | { kind: 'refused'; message: string; said?: Message };

export type Delivery =
  { state: 'waiting' | 'received' } | { state: 'refused'; message: string; said?: Message };

/** The network and the timer. They are passed in, so that a phone and a simulation use the same outbox. */
export interface Transport {
  /** Sends a whole sheet. It must settle in the end, and rejects if the desk gave no answer worth keeping. */
  send(sheet: Sheet): Promise<Answer>;
  /** Calls back after a pause that suits this many failures in a row. */
  later(retry: () => void, failures: number): void;
  /** Some sheet's delivery may have changed. */
  changed?(): void;
}

interface Item {
  sheet: Sheet;
  /** The desk's answer to exactly this version. A length alone cannot show that the desk holds the same entries. */
  answer?: Answer;
}

/** Gets one table's sheets to the desk: whole, one request at a time, until the desk says that it has them. */
export class Outbox {
  private readonly items = new Map<string, Item>();
  private lengths = new Map<string, number>();
  private reports = 0;
  private failures = 0;
  private sending = false;
  private isRetryScheduled = false;

  constructor(private readonly transport: Transport) {}

  /** Takes a new sheet, or a new version of one. */
  add(sheet: Sheet): void {
    if (this.items.get(sheet.id)?.sheet === sheet) return;
    this.items.set(sheet.id, { sheet });
    this.sendNext();
  }

  /** Notes how many entries of each sheet the desk says that it holds. After a restore that can be fewer than before. */
  report(lengths: Record<string, number>): void {
    this.lengths = new Map(Object.entries(lengths));
    this.reports++;
    this.sendNext();
  }

  /** Sends refused sheets again, as when the table's code has been corrected. */
  retryRefused(): void {
    for (const item of this.items.values()) if (item.answer?.kind === 'refused') delete item.answer;
    this.sendNext();
  }

  delivery(sheetId: string): Delivery {
    const item = this.items.get(sheetId);
    if (!item?.answer) return { state: 'waiting' };
    if (item.answer.kind === 'refused')
      return { state: 'refused', message: item.answer.message, said: item.answer.said };
    return {
      state:
        (this.lengths.get(item.answer.storedAs ?? sheetId) ?? -1) < item.sheet.entries.length
          ? 'waiting'
          : 'received',
    };
  }

  private sendNext(): void {
    this.transport.changed?.();
    if (this.sending) return;
    const item = [...this.items.values()].find(({ sheet }) => this.delivery(sheet.id).state === 'waiting');
    if (item) void this.deliver(item);
  }

  private async deliver(item: Item): Promise<void> {
    const reportsBefore = this.reports;
    this.sending = true;
    const answer = await this.transport.send(item.sheet).catch(() => undefined);
    this.sending = false;

    // An answer for less than was sent is a failure too, or the sheet would be resent without a pause.
    if (!answer || (answer.kind === 'stored' && answer.length < item.sheet.entries.length)) {
      this.failed(item.sheet.id);
      return;
    }
    this.failures = 0;
    item.answer = answer;
    // A report that came meanwhile may be from after a restore, and this answer from before it.
    if (answer.kind === 'stored' && this.reports === reportsBefore)
      this.lengths.set(answer.storedAs ?? item.sheet.id, answer.length);
    this.sendNext();
  }

  private failed(sheetId: string): void {
    // To the back of the queue, so that a sheet which always fails holds up no other.
    const item = this.items.get(sheetId);
    this.items.delete(sheetId);
    if (item) this.items.set(sheetId, item);

    this.failures++;
    if (this.isRetryScheduled) return;
    this.isRetryScheduled = true;
    this.transport.later(() => {
      this.isRetryScheduled = false;
      this.sendNext();
    }, this.failures);
  }
}
