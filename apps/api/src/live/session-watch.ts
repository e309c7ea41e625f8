import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { OrganizersService } from '../access/organizers.service';
import type { Viewer } from './viewer';

const CHECK_EVERY_MS = 1_000;

/**
 * Drops each socket whose sign-in has ended, however it ended: by signing out on any server, by `plunge reset-password`
 * or by age. Its page then connects again, learns that it is signed out, and stops showing the event.
 */
@Injectable()
export class SessionWatch implements OnModuleDestroy {
  private readonly signedIn = new Map<Viewer, string>();
  private readonly timer: NodeJS.Timeout;
  private checking?: Promise<void>;

  constructor(private readonly organizers: OrganizersService) {
    organizers.signedOut$.subscribe((session) => this.drop(new Set([session])));
    this.timer = setInterval(() => {
      // A database that does not answer is asked again next time.
      this.checking ??= this.check()
        .catch(() => undefined)
        .finally(() => (this.checking = undefined));
    }, CHECK_EVERY_MS).unref();
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    await this.checking;
  }

  /** A socket that comes with an ended sign-in is left alone, or its page would be dropped again and again. */
  async watch(viewer: Viewer): Promise<void> {
    const { session } = viewer.credentials;
    if (session === undefined) return;
    this.signedIn.set(viewer, session);
    const ended = await this.organizers.endedSessions([session]).catch(() => undefined);
    if (ended?.has(session)) this.forget(viewer);
  }

  forget(viewer: Viewer): void {
    this.signedIn.delete(viewer);
  }

  private async check(): Promise<void> {
    if (this.signedIn.size > 0) this.drop(await this.organizers.endedSessions([...this.signedIn.values()]));
  }

  private drop(ended: ReadonlySet<string>): void {
    for (const [viewer, session] of this.signedIn) if (ended.has(session)) viewer.drop();
  }
}
