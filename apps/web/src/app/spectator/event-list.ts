import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { tap } from 'rxjs';
import { listedEvents } from '../connection/listed-events';
import { Address, hrefOf } from './address';

@Component({
  selector: 'pc-event-list',
  template: `
    @if (events(); as events) {
      @if (events.length > 0) {
        <h2>Which tournament are you at?</h2>
      }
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
      <p class="opening">Looking for tournaments…</p>
    }
  `,
  styles: `
    .card {
      font-size: 1.25rem;
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EventList {
  private readonly address = inject(Address);
  protected readonly hrefOf = hrefOf;
  protected readonly events = toSignal(
    listedEvents().pipe(
      tap(([only, ...others]) => {
        if (only && others.length === 0) this.address.go(hrefOf({ event: only.slug }), 'replaceState');
      }),
    ),
  );
}
