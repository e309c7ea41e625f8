import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { tap } from 'rxjs';
import { listedEvents } from '../connection/listed-events';
import { GlanceLine } from '../ui/glance-line';
import { injectTranslator } from '../ui/language';
import { Address, hrefOf } from './address';

@Component({
  selector: 'pc-event-list',
  imports: [GlanceLine],
  template: `
    @if (events(); as events) {
      @if (events.length > 0) {
        <h2>{{ t('spectator.which') }}</h2>
      }
      @for (event of events; track event.slug) {
        <div class="card stack tight">
          <a class="display name" [href]="hrefOf({ event: event.slug })">{{ event.name }}</a>
          <pc-glance-line [of]="event" />
        </div>
      } @empty {
        <div class="empty">
          <h2>{{ t('spectator.noneListed') }}</h2>
          <p>{{ t('spectator.noneListedHelp') }}</p>
          <a class="button primary" href="/desk">{{ t('spectator.runOne') }}</a>
        </div>
      }
    } @else {
      <p class="opening">{{ t('spectator.looking') }}</p>
    }
  `,
  styles: `
    .card {
      position: relative;
    }
    a.name {
      font-size: 1.25rem;
      /* The whole card is the link. */
      &::after {
        content: '';
        position: absolute;
        inset: 0;
      }
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EventList {
  protected readonly t = injectTranslator();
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
