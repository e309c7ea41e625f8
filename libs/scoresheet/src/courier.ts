import type { Sheet } from './sheet';

export type Answer =
  /** `storedAs` is the id that the desk keeps and reports it under, if it had forked from the desk's copy. */
  { kind: 'stored'; length: number; storedAs?: string } | { kind: 'refused'; message: string };

export type Delivery = { state: 'waiting' | 'received' } | { state: 'refused'; message: string };

/** What a courier needs of the world, so that a phone and a simulation can drive the same one. */
export interface Route {
  /** Sends a whole sheet. It must settle in the end, and rejects if the desk gave no answer worth keeping. */
  send(sheet: Sheet): Promise<Answer>;
  /** Calls back after a pause that suits this many failures in a row. */
  later(retry: () => void, failures: number): void;
  /** Some sheet's delivery may have changed. */
  changed?(): void;
}

interface Parcel {
  sheet: Sheet;
  /** The desk's answer to this very version. A length alone cannot show that the desk holds the same entries. */
  answer?: Answer;
}

/** Gets one table's sheets to the desk: whole, one request at a time, until the desk says that it has them. */
export class Courier {
  private readonly parcels = new Map<string, Parcel>();
  private lengths = new Map<string, number>();
  private reports = 0;
  private failures = 0;
  private sending = false;
  private retryBooked = false;

  constructor(private readonly route: Route) {}

  /** Takes a new sheet, or a new version of one. */
  carry(sheet: Sheet): void {
    if (this.parcels.get(sheet.id)?.sheet === sheet) return;
    this.parcels.set(sheet.id, { sheet });
    this.wake();
  }

  /** Takes the desk's word for how much of each sheet it holds. After a restore that is less than it said before. */
  report(lengths: Record<string, number>): void {
    this.lengths = new Map(Object.entries(lengths));
    this.reports++;
    this.wake();
  }

  /** Offers refused sheets again, as when the table's code has been put right. */
  offerAgain(): void {
    for (const parcel of this.parcels.values()) if (parcel.answer?.kind === 'refused') delete parcel.answer;
    this.wake();
  }

  delivery(sheetId: string): Delivery {
    const parcel = this.parcels.get(sheetId);
    if (!parcel?.answer) return { state: 'waiting' };
    if (parcel.answer.kind === 'refused') return { state: 'refused', message: parcel.answer.message };
    return {
      state:
        (this.lengths.get(parcel.answer.storedAs ?? sheetId) ?? -1) < parcel.sheet.entries.length
          ? 'waiting'
          : 'received',
    };
  }

  private wake(): void {
    this.route.changed?.();
    if (this.sending) return;
    const parcel = [...this.parcels.values()].find(
      ({ sheet }) => this.delivery(sheet.id).state === 'waiting',
    );
    if (parcel) void this.deliver(parcel);
  }

  private async deliver(parcel: Parcel): Promise<void> {
    const reportsBefore = this.reports;
    this.sending = true;
    const answer = await this.route.send(parcel.sheet).catch(() => undefined);
    this.sending = false;

    // An answer for less than was sent is a failure too, or the sheet would go round without a pause.
    if (!answer || (answer.kind === 'stored' && answer.length < parcel.sheet.entries.length)) {
      this.failed(parcel.sheet.id);
      return;
    }
    this.failures = 0;
    parcel.answer = answer;
    // A report that came meanwhile may be from after a restore, and this answer from before it.
    if (answer.kind === 'stored' && this.reports === reportsBefore)
      this.lengths.set(answer.storedAs ?? parcel.sheet.id, answer.length);
    this.wake();
  }

  private failed(sheetId: string): void {
    // To the back of the queue, so that a sheet which always fails holds up no other.
    const parcel = this.parcels.get(sheetId);
    this.parcels.delete(sheetId);
    if (parcel) this.parcels.set(sheetId, parcel);

    this.failures++;
    if (this.retryBooked) return;
    this.retryBooked = true;
    this.route.later(() => {
      this.retryBooked = false;
      this.wake();
    }, this.failures);
  }
}
