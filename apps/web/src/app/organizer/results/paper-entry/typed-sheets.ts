import { computed, inject, Injectable, signal } from '@angular/core';
import type { DeskMatch, NewResult } from '@plunge/contracts';
import type { Message } from '@plunge/i18n';
import { RequestFailure } from '../../../connection/http';
import { OpenEvent } from '../../state/open-event';

export interface TypedSheet {
  match: DeskMatch;
  table: number | undefined;
  keys: string;
  words: Message;
  state: 'saving' | 'saved' | 'refused';
  cause?: Message;
}

/** The sheets typed at this desk, newest first. Each is sent while the next is typed, and one that fails stays on show. */
@Injectable()
export class TypedSheets {
  private readonly event = inject(OpenEvent);
  private readonly sheets = signal<readonly TypedSheet[]>([]);

  readonly all = this.sheets.asReadonly();
  /** The ids of matches whose result has been sent, and has not yet come back in a snapshot. */
  readonly inFlight = computed(() => {
    const revisions = new Map(this.event.matches().map(({ id, revision }) => [id, revision]));
    const sent = this.sheets().filter(
      ({ match, state }) => state !== 'refused' && revisions.get(match.id) === match.revision,
    );
    return new Set(sent.map(({ match }) => match.id));
  });

  async send(sheet: Omit<TypedSheet, 'state'>, ending: NewResult['ending']): Promise<void> {
    const { id, revision } = sheet.match;
    const sending: TypedSheet = { ...sheet, state: 'saving' };
    const settle = (outcome: Pick<TypedSheet, 'state' | 'cause'>): void =>
      this.sheets.update((sheets) =>
        sheets.map((each) => (each === sending ? { ...each, ...outcome } : each)),
      );
    this.sheets.update((sheets) => [sending, ...sheets.filter(({ match }) => match.id !== id)]);
    try {
      await this.event.ask('POST ~/matches/{matchId}/results', { matchId: id, body: { revision, ending } });
      settle({ state: 'saved' });
    } catch (error) {
      if (!(error instanceof RequestFailure)) throw error;
      settle({ state: 'refused', cause: error.said });
    }
  }

  drop(sheet: TypedSheet): void {
    this.sheets.update((sheets) => sheets.filter((each) => each !== sheet));
  }
}
