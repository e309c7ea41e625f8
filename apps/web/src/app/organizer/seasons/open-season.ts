import { Injectable, signal } from '@angular/core';
import type { DeskSeason, SeasonMember, SeasonReference } from '@plunge/contracts';
import { exchange, isRetryable, RequestFailure } from '../../connection/http';
import type { Attempt } from '../controls/attempt';

/** The first reading of a long season loads each of its events. */
const TIMEOUT_MS = 120_000;

export function referenceTo({ eventId, id }: SeasonMember): SeasonReference {
  return { eventId, id };
}

/** The season that the desk has open. It is read again after each change. */
@Injectable()
export class OpenSeason {
  readonly view = signal<DeskSeason | undefined>(undefined);
  /** Why it cannot be shown. */
  readonly failure = signal<RequestFailure | undefined>(undefined);
  private seasonId = '';
  private etag: string | null = null;
  private asked = 0;
  private shown = 0;

  open(seasonId: string): void {
    this.seasonId = seasonId;
    this.shown = this.asked;
    this.view.set(undefined);
    void this.read();
  }

  /** An answer that arrives after a later one is dropped. */
  async read(): Promise<void> {
    const [seasonId, turn] = [this.seasonId, ++this.asked];
    try {
      const headers = this.etag && this.view() ? { 'if-none-match': this.etag } : undefined;
      const { answer, etag } = await exchange('GET seasons/{seasonId}', {
        seasonId,
        headers,
        timeoutMs: TIMEOUT_MS,
      });
      if (turn <= this.shown) return;
      this.shown = turn;
      if (!answer) return;
      this.etag = etag;
      this.view.set(answer);
      this.failure.set(undefined);
    } catch (error) {
      if (!(error instanceof RequestFailure)) throw error;
      if (turn <= this.shown) return;
      if (!isRetryable(error)) this.view.set(undefined);
      if (!this.view()) this.failure.set(error);
    }
  }

  /** Whether the change was made. */
  change(attempt: Attempt, send: (seasonId: string) => Promise<unknown>): Promise<boolean> {
    return attempt.run(async () => {
      await send(this.seasonId);
      await this.read();
    });
  }

  eventName(eventId: string): string {
    return this.view()?.events.find(({ id }) => id === eventId)?.name ?? '';
  }
}
