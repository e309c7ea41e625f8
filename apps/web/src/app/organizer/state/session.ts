import { computed, inject, Injectable, signal } from '@angular/core';
import type { Access, Created, Join, NewPassword, Setup, SignIn, SignInLink } from '@plunge/contracts';
import { toObservable } from '@angular/core/rxjs-interop';
import { defer, filter, merge, retry, skipWhile, startWith, Subject, switchMap, take } from 'rxjs';
import { request } from '../../connection/http';
import { ServerConnection } from '../../connection/server-connection';

const RETRY_MS = 2000;

/** Who is signed in. It asks again whenever the answer may have changed. */
@Injectable({ providedIn: 'root' })
export class Session {
  private readonly server = inject(ServerConnection);
  private readonly connection$ = toObservable(this.server.state);
  private readonly changed$ = new Subject<void>();

  /** Undefined until the server has answered. */
  readonly access = signal<Access | undefined>(undefined, {
    equal: (a, b) => JSON.stringify(a) === JSON.stringify(b),
  });
  /** The first organizer alone has the backups and the list of teachers. */
  readonly isFirst = computed(() => !!this.access()?.organizer?.isFirst);
  /** Whether the console was started by a double click, on somebody's own computer. */
  readonly hasStarter = computed(() => !!this.access()?.hasStarter);
  /** This desk has stopped the console, which has not been started again. */
  readonly isStopped = signal(false);

  constructor() {
    const turnedAway$ = this.server.messages$.pipe(
      filter((message) => message.type === 'refused' && message.problem.code === 'signed-out'),
    );
    // The server drops a socket whose sign-in has ended. Without one, a screen that follows no topic has to ask.
    const polled$ = this.server.messages$.pipe(
      filter(({ type }) => type === 'pong' && this.server.isPolling),
    );
    merge(this.changed$, this.server.opened$, turnedAway$, polled$)
      .pipe(
        startWith(null),
        switchMap(() => defer(() => request('GET access')).pipe(retry({ delay: RETRY_MS }))),
      )
      .subscribe((access) => this.access.set(access));
  }

  setUp(setup: Setup): Promise<void> {
    return this.change(request('POST access/setup', { body: setup }));
  }

  signIn(signIn: SignIn): Promise<void> {
    return this.change(request('POST access/sign-in', { body: signIn }));
  }

  followLink(link: SignInLink): Promise<void> {
    return this.change(request('POST access/link', { body: link }));
  }

  join(join: Join): Promise<Created> {
    return this.change(request('POST access/join', { body: join }));
  }

  choosePassword(chosen: NewPassword): Promise<void> {
    return this.change(request('POST access/password', { body: chosen }));
  }

  signOut(): Promise<void> {
    return this.change(request('POST access/sign-out'));
  }

  async stopConsole(): Promise<void> {
    await request('POST starter/stop');
    this.isStopped.set(true);
    this.connection$
      .pipe(
        skipWhile((state) => state !== 'lost'),
        filter((state) => state === 'open'),
        take(1),
      )
      .subscribe(() => this.isStopped.set(false));
  }

  /** Asks the server again, as after a request that it turned away. */
  check(): void {
    this.changed$.next();
  }

  private async change<Answer>(asked: Promise<Answer>): Promise<Answer> {
    const answer = await asked;
    this.access.set(undefined);
    this.server.reconnect();
    this.check();
    return answer;
  }
}
