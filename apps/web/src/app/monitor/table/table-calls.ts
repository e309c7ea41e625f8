import { computed, signal, type Signal } from '@angular/core';
import type { CallKind, NewCall, TableView } from '@plunge/contracts';
import type { Message } from '@plunge/i18n';
import { isRetryable, request, RequestFailure } from '../../connection/http';
import { newId } from '../storage/new-id';

const RETRY_MS = 3000;

/** A call, or the withdrawal of one, that no snapshot shows yet. */
export interface PendingCall {
  id: string;
  /** Null withdraws it. */
  call: NewCall | null;
  sent: boolean;
}

export interface ShownCall {
  id: string;
  kind: CallKind;
  teamId?: string | null;
  state: 'unsent' | 'waiting' | 'seen';
}

/** A table's calls for help. One made with no network waits on the phone, and says so. */
export class TableCalls {
  private sending = false;

  readonly pending = signal<readonly PendingCall[]>([]);
  /** Why the desk would not take the last call. */
  readonly refusal = signal<Message | undefined>(undefined);
  readonly shown = computed((): ShownCall[] => {
    const pending = this.pending();
    const atDesk = (this.view()?.calls ?? []).filter(
      (listed) => !pending.some(({ id, call }) => id === listed.id || (call && same(call, listed))),
    );
    return [
      ...atDesk.flatMap(({ state, ...call }) => (state === 'done' ? [] : [{ ...call, state }])),
      ...pending.flatMap(({ id, call, sent }): ShownCall[] =>
        call ? [{ ...call, id, state: sent ? 'waiting' : 'unsent' }] : [],
      ),
    ];
  });

  constructor(
    private readonly tableCode: string,
    private readonly view: Signal<TableView | undefined>,
  ) {}

  /** A call that the desk has seen may be made again, and replaces the first. */
  raise(call: NewCall): void {
    if (!this.shown().some((shown) => shown.state !== 'seen' && same(shown, call))) this.queue(newId(), call);
  }

  withdraw(id: string): void {
    this.queue(id, null);
  }

  /** Calls that have been sent are in the snapshot from now on. */
  receive({ calls }: TableView): void {
    const listed = (id: string): boolean => calls.some((call) => call.id === id);
    this.pending.update((all) => all.filter(({ id, call, sent }) => !sent && !(call && listed(id))));
    void this.send();
  }

  async send(): Promise<void> {
    const next = this.pending().find(({ sent }) => !sent);
    if (this.sending || !next) return;
    this.sending = true;
    const options = { callId: next.id, tableCode: this.tableCode, timeoutMs: 8000 };
    try {
      if (next.call) await request('PUT table/calls/{callId}', { ...options, body: next.call });
      else await request('DELETE table/calls/{callId}', options);
      this.pending.update((all) => all.map((each) => (each === next ? { ...each, sent: true } : each)));
    } catch (failure) {
      if (failure instanceof RequestFailure && !isRetryable(failure)) {
        this.pending.update((all) => all.filter((each) => each !== next));
        if (next.call) this.refusal.set(failure.said);
      } else {
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    this.sending = false;
    void this.send();
  }

  private queue(id: string, call: NewCall | null): void {
    this.refusal.set(undefined);
    this.pending.update((all) => [...all.filter((each) => each.id !== id), { id, call, sent: false }]);
    void this.send();
  }
}

type Purpose = Pick<ShownCall, 'kind' | 'teamId'>;

function same(one: Purpose, other: Purpose): boolean {
  return one.kind === other.kind && (one.teamId ?? null) === (other.teamId ?? null);
}
