import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { ExportName } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { urlOf } from '../../connection/http';
import { OpenEvent } from '../state/open-event';
import { Session } from '../state/session';
import { AfterTheEvent } from './after-the-event';

const EXPORTS = (['teams', 'results', 'standings'] satisfies ExportName[]).map((name) => ({
  name,
  title: msg(`files.export.${name}`),
  holds: msg(`files.holds.${name}`),
}));

@Component({
  selector: 'pc-files-screen',
  imports: [AfterTheEvent, RouterLink],
  template: `
    <div>
      <h1>{{ t('frame.screen.files') }}</h1>
      <p class="soft">{{ t('files.intro') }}</p>
    </div>
    <div class="halves">
      <section class="card stack">
        <h2>{{ t('files.spreadsheets') }}</h2>
        @if (stages().length > 1) {
          <label class="field">
            <span>{{ t('files.whichStage') }}</span>
            <select #choice (change)="stage.set(choice.selectedIndex + 1)">
              @for (name of stages(); track $index) {
                <option>{{ t('files.stage', { number: $index + 1, name }) }}</option>
              }
            </select>
          </label>
        }
        @for (file of exports; track file.name) {
          <div class="row" role="group" [attr.aria-label]="t(file.title)">
            <p class="grow">
              <strong>{{ t(file.title) }}</strong><br /><span class="soft small">{{ t(file.holds) }}</span>
            </p>
            <span class="row tight"
              ><a class="button compact" download [href]="exportOf(file.name, 'xlsx')">{{
                t('files.excel')
              }}</a>
              <a class="button compact" download [href]="exportOf(file.name, 'csv')">{{ t('files.csv') }}</a>
            </span>
          </div>
        }
      </section>
      <section class="card stack">
        <h2>{{ t('files.whole') }}</h2>
        <p>
          {{ t('files.wholeIntro') }}
        </p>
        <div class="row">
          <a class="button primary" download [href]="event.fileUrl()">{{ t('files.download') }}</a>
          @if (session.isFirst()) {
            <a class="button quiet" routerLink="/desk/backups">{{ t('home.screen.backups') }}</a>
          }
        </div>
      </section>
    </div>
    <pc-after-the-event />
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FilesScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly session = inject(Session);
  protected readonly exports = EXPORTS;
  protected readonly stage = signal(1);
  /** For each place in the order of stages, what the divisions call theirs. */
  protected readonly stages = computed(() => {
    const names: Set<string>[] = [];
    for (const { stages } of this.event.divisions())
      stages.forEach((stage, index) => (names[index] ??= new Set()).add(this.t.field(stage, 'name')));
    return names.map((each) => [...each].join(', '));
  });

  protected exportOf(name: ExportName, format: 'csv' | 'xlsx'): string {
    return urlOf('GET ~/exports/{name}', {
      eventId: this.event.id(),
      name,
      query: { format, stage: this.stage() },
    });
  }
}
