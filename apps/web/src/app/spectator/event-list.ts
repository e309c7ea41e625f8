import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { PublicEventList } from '@plunge/contracts';
import { catchError, EMPTY, exhaustMap, from, map, takeWhile, tap, timer } from 'rxjs';
import { request } from '../connection/http';
import { Address, hrefOf } from './address';

const ASK_EVERY_MS = 3000;

@Component({
  selector: 'pc-event-list',
  template: `
    <h1>HistoryPlunge tournaments</h1>
    @if (events(); as events) {
      @for (event of events; track event.slug) {
        <a class="card display name" [href]="hrefOf({ event: event.slug })">{{ event.name }}</a>
      } @empty {
        <div class="empty">
          <h2>No tournament is listed yet</h2>
          <p>This page opens it as soon as there is one. If you were given a link, use that.</p>
          <a class="button primary" href="/desk">Run a tournament</a>
        </div>
      }
    } @else {
      <p class="soft">Looking for tournaments…</p>
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EventList {
  private readonly address = inject(Address);
  protected readonly hrefOf = hrefOf;
  protected readonly events = toSignal(
    timer(0, ASK_EVERY_MS).pipe(
      exhaustMap(() => from(request<PublicEventList>('GET', 'public/events')).pipe(catchError(() => EMPTY))),
      map(({ events }) => events),
      takeWhile((events) => events.length === 0, true),
      tap(([only, ...others]) => {
        if (only && others.length === 0) this.address.go(hrefOf({ event: only.slug }), 'replaceState');
      }),
    ),
  );
}
