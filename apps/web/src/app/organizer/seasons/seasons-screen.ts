import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { FormsModule } from '@angular/forms';
import { Router, RouterLink } from '@angular/router';
import type { EventList, SeasonList } from '@plunge/contracts';
import { startWith } from 'rxjs';
import { request } from '../../connection/http';
import { ServerConnection } from '../../connection/server-connection';
import { injectTranslator } from '../../ui/language';
import { Attempt } from '../controls/attempt';
import { Modal } from '../controls/modal';
import { Refusal } from '../controls/refusal';
import { EventPicker } from './event-picker';

@Component({
  selector: 'pc-seasons-screen',
  imports: [EventPicker, FormsModule, Modal, Refusal, RouterLink],
  template: `
    <main class="page medium screen">
      <div class="row spread">
        <h1>{{ t('home.screen.seasons') }}</h1>
        @if (seasons()) {
          <button type="button" class="button primary" (click)="isMaking.set(true)">
            {{ t('season-desk.new') }}
          </button>
        }
      </div>
      <pc-refusal [of]="loading" />
      @if (seasons(); as seasons) {
        @for (season of seasons; track season.id) {
          <a class="card stack tight" [routerLink]="['/desk/seasons', season.id]">
            <h2 class="name">{{ season.name }}</h2>
            <p class="row soft">
              {{ t('season-desk.eventCount', { count: season.eventIds.length }) }}
              @if (!season.isYours) {
                <span class="badge plain">{{ t('season-desk.anothers') }}</span>
              }
            </p>
          </a>
        } @empty {
          <div class="empty">
            <h2>{{ t('season-desk.none') }}</h2>
            <p>{{ t('season-desk.intro') }}</p>
          </div>
        }
      } @else if (!loading.failure()) {
        <p class="opening">{{ t('season-desk.loading') }}</p>
      }
    </main>
    @if (isMaking()) {
      <pc-modal [heading]="t('season-desk.new')" (closed)="isMaking.set(false)">
        <form class="stack" ngNativeValidate (ngSubmit)="make()">
          <label class="field">
            <span>{{ t('season-desk.name') }}</span>
            <input
              name="season"
              autocomplete="off"
              required
              data-first
              [placeholder]="t('season-desk.nameExample')"
              [(ngModel)]="name"
            />
          </label>
          <pc-event-picker [events]="events()" [(chosen)]="eventIds" />
          <p class="soft small">{{ t('season-desk.whoSees') }}</p>
          <pc-refusal [of]="making" />
          <div class="row ending">
            <button class="button primary" [attr.aria-disabled]="making.busy()">
              {{ t('season-desk.create') }}
            </button>
          </div>
        </form>
      </pc-modal>
    }
  `,
  styles: `
    a.card {
      border-left: 6px solid var(--gold);
      color: inherit;
      text-decoration: none;
    }
    a.card:hover h2 {
      text-decoration: underline;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SeasonsScreen {
  protected readonly t = injectTranslator();
  private readonly router = inject(Router);
  protected readonly seasons = signal<SeasonList['seasons'] | undefined>(undefined);
  protected readonly events = signal<EventList['events']>([]);
  protected readonly isMaking = signal(false);
  protected readonly name = signal('');
  protected readonly eventIds = signal<string[]>([]);
  protected readonly loading = new Attempt();
  protected readonly making = new Attempt();

  constructor() {
    inject(ServerConnection)
      .opened$.pipe(startWith(null), takeUntilDestroyed())
      .subscribe(() => void this.loading.run(() => this.load()));
  }

  protected make(): void {
    void this.making.run(async () => {
      const { id } = await request('POST seasons', {
        body: { name: this.name(), eventIds: this.eventIds() },
      });
      await this.router.navigate(['/desk/seasons', id]);
    });
  }

  private async load(): Promise<void> {
    const [{ seasons }, { events }] = await Promise.all([request('GET seasons'), request('GET events')]);
    this.events.set(events);
    this.seasons.set(seasons);
  }
}
