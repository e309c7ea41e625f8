import { inject, signal } from '@angular/core';
import { msg, type Message } from '@plunge/i18n';
import { RequestFailure } from '../connection/http';
import { SchoolLink } from './school-link';

/** What went wrong, and with which field of the body, if any. */
export interface Fault {
  said: Message;
  field?: string | number;
}

export function faultOf(error: unknown): Fault {
  if (!(error instanceof RequestFailure)) throw error;
  return error.code === 'unreachable'
    ? { said: msg('coach.notSent') }
    : { said: error.said, field: error.path?.[0] };
}

/** One write at a time, for one part of the page. */
export class Sending {
  private readonly link = inject(SchoolLink);
  readonly busy = signal(false);
  readonly fault = signal<Fault | undefined>(undefined);

  /** Gives nothing if the write failed, or another is under way. The view is fresh by then, if it can be had. */
  async run<Result>(write: () => Promise<Result>): Promise<{ answer: Result } | undefined> {
    if (this.busy()) return undefined;
    this.busy.set(true);
    this.fault.set(undefined);
    try {
      const answer = await write();
      await this.link.refresh();
      return { answer };
    } catch (error) {
      const refreshed = this.link.refresh();
      if (error instanceof RequestFailure && error.code !== 'unreachable') await refreshed;
      this.fault.set(faultOf(error));
      return undefined;
    } finally {
      this.busy.set(false);
    }
  }
}
