import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Router, RouterLink } from '@angular/router';
import type { EventList, OpenedEvent } from '@plunge/contracts';
import { startWith } from 'rxjs';
import { dated, type Message } from '@plunge/i18n';
import { GlanceLine } from '../../ui/glance-line';
import { addBundle, injectTranslator } from '../../ui/language';
import { request } from '../../connection/http';
import { ServerConnection } from '../../connection/server-connection';
import { Attempt } from '../controls/attempt';
import { FileButton } from '../controls/file-button';
import { Refusal } from '../controls/refusal';
import { withinLimit } from '../controls/within-limit';
import { Session } from '../state/session';
import { SecondFolderNotice } from '../starter/second-folder-notice';
import { ThisComputer } from '../starter/this-computer';

@Component({
  selector: 'pc-events-screen',
  imports: [FileButton, GlanceLine, Refusal, RouterLink, SecondFolderNotice, ThisComputer],
  template: `
    <main class="page medium screen">
      <div class="row spread">
        <h1>{{ t('home.screen.events') }}</h1>
        <div class="row">
          <a class="button" routerLink="/desk/seasons">{{ t('home.screen.seasons') }}</a>
          @if (current().length) {
            <a class="button primary" routerLink="/desk/new">{{ t('home.screen.newEvent') }}</a>
          }
        </div>
      </div>
      <pc-second-folder-notice />
      <pc-refusal [of]="loading" />
      @if (events()) {
        @for (event of current(); track event.id) {
          <a class="card stack tight" [routerLink]="['/desk/events', event.id]">
            <h2 class="name">{{ event.name }}</h2>
            <pc-glance-line
              [of]="event"
              [undated]="t('home.events.created', { day: day(event.createdAt) })"
            />
          </a>
        } @empty {
          <div class="empty">
            <h2>{{ t('home.events.none') }}</h2>
            <p>{{ t('home.events.noneAdvice') }}</p>
            <a class="button primary" routerLink="/desk/new">{{ t('home.screen.newEvent') }}</a>
          </div>
        }
      } @else if (!loading.failure()) {
        <p class="opening">{{ t('home.events.loading') }}</p>
      }
      <div class="row">
        <pc-file-button accept=".plunge" [busy]="opening.busy()" (chosen)="open($event)">{{
          t('home.events.openFile')
        }}</pc-file-button>
        @if (session.isFirst()) {
          <a class="button" routerLink="/desk/backups">{{ t('home.screen.backups') }}</a>
          <a class="button" routerLink="/desk/teachers">{{ t('home.screen.teachers') }}</a>
        }
      </div>
      <pc-refusal [of]="opening" />
      @if (copy(); as copy) {
        <p class="notice warn" role="status">
          @let openedAsCopy = t.parts('home.events.openedAsCopy', { name: copy.name });
          {{ openedAsCopy[0] }}<strong>{{ openedAsCopy[1] }}</strong
          >{{ openedAsCopy[2] }}
        </p>
      }
      @if (archived().length) {
        <details>
          <summary>{{ t('home.events.archived', { count: archived().length }) }}</summary>
          <ul class="plain-list stack">
            @for (event of archived(); track event.id) {
              <li class="name">
                <a [routerLink]="['/desk/events', event.id]">{{ event.name }}</a>&ngsp;
                <pc-glance-line class="small" [of]="event" [undated]="t(day(event.createdAt))" />
              </li>
            }
          </ul>
        </details>
      }
      @if (session.hasStarter() && session.isFirst()) {
        <pc-this-computer />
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
  protected readonly t = injectTranslator();
  private readonly router = inject(Router);
  protected readonly session = inject(Session);
  protected readonly events = signal<EventList['events'] | undefined>(undefined);
  protected readonly current = computed(() => this.events()?.filter(({ archived }) => !archived) ?? []);
  protected readonly archived = computed(() => this.events()?.filter(({ archived }) => archived) ?? []);
  protected readonly copy = signal<OpenedEvent | undefined>(undefined);
  protected readonly opening = new Attempt();
  protected readonly loading = new Attempt();
  protected readonly day = (at: number): Message => dated(at, { dateStyle: 'long' });

  constructor() {
    inject(ServerConnection)
      .opened$.pipe(startWith(null), takeUntilDestroyed())
      .subscribe(() => void this.loading.run(() => this.load()));
  }

  protected open(file: File): void {
    this.copy.set(undefined);
    void this.opening.run(async () => {
      // The reasons for refusing a file are not among the messages that the desk opens with. Without them it shows English.
      await addBundle('desk').catch(() => undefined);
      const opened = await request('POST event-files', { body: withinLimit(file), timeoutMs: 120_000 });
      if (opened.asCopy) this.copy.set(opened);
      await (opened.asCopy ? this.load() : this.router.navigate(['/desk/events', opened.id]));
    });
  }

  private async load(): Promise<void> {
    this.events.set((await request('GET events')).events);
  }
}
