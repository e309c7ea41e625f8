import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import type { EventList, EventSummary } from '@plunge/contracts';
import { startWith } from 'rxjs';
import { request } from '../../connection/http';
import { Socket } from '../../connection/socket';
import { Attempt } from '../parts/attempt';
import { Refusal } from '../parts/refusal';

@Component({
  selector: 'pc-events-screen',
  imports: [Refusal, RouterLink],
  template: `
    <main class="page medium screen">
      <div class="row spread">
        <h1>Your events</h1>
        @if (events()?.length) {
          <a class="button primary" routerLink="/desk/new">New event</a>
        }
      </div>
      <pc-refusal [of]="loading" />
      @if (events(); as events) {
        @for (event of events; track event.id) {
          <a class="card stack tight" [routerLink]="['/desk/events', event.id]">
            <h2 class="name">{{ event.name }}</h2>
            <span class="soft">Made on {{ day.format(event.createdAt) }}</span>
          </a>
        } @empty {
          <div class="empty">
            <h2>No events yet</h2>
            <p>All that one needs is a name and a list of teams.</p>
            <a class="button primary" routerLink="/desk/new">New event</a>
          </div>
        }
      }
    </main>
  `,
  styles: `
    a.card {
      border-left: 6px solid var(--water);
      color: inherit;
      text-decoration: none;
    }
    a.card:hover h2 {
      text-decoration: underline;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EventsScreen {
  protected readonly events = signal<EventSummary[] | undefined>(undefined);
  protected readonly loading = new Attempt();
  protected readonly day = new Intl.DateTimeFormat('en-US', { dateStyle: 'long' });

  constructor() {
    inject(Socket)
      .opened$.pipe(startWith(null), takeUntilDestroyed())
      .subscribe(() => void this.loading.run(() => this.load()));
  }

  private async load(): Promise<void> {
    this.events.set((await request<EventList>('GET', 'events')).events);
  }
}
