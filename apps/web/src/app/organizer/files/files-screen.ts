import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { ExportName } from '@plunge/contracts';
import { urlOf } from '../../connection/http';
import { OpenEvent } from '../state/open-event';
import { Session } from '../state/session';
import { AfterTheEvent } from './after-the-event';

const EXPORTS: { name: ExportName; title: string; holds: string }[] = [
  { name: 'teams', title: 'Teams', holds: "With the players' names" },
  { name: 'results', title: 'Results', holds: 'Every finished round' },
  { name: 'standings', title: 'Standings', holds: 'As they are now, hidden rounds too' },
];

@Component({
  selector: 'pc-files-screen',
  imports: [AfterTheEvent, RouterLink],
  template: `
    <div>
      <h1>Files</h1>
      <p class="soft">Take the event away with you, or put it away once it is over.</p>
    </div>
    <div class="halves">
      <section class="card stack">
        <h2>Spreadsheets</h2>
        @if (stages().length > 1) {
          <label class="field">
            <span>Results and standings of</span>
            <select #choice (change)="stage.set(choice.selectedIndex + 1)">
              @for (name of stages(); track $index) {
                <option>Stage {{ $index + 1 }}: {{ name }}</option>
              }
            </select>
          </label>
        }
        @for (file of exports; track file.name) {
          <div class="row" role="group" [attr.aria-label]="file.title">
            <p class="grow">
              <strong>{{ file.title }}</strong><br /><span class="soft small">{{ file.holds }}</span>
            </p>
            <span class="row tight"
              ><a class="button compact" download [href]="exportOf(file.name, 'xlsx')">Excel</a>
              <a class="button compact" download [href]="exportOf(file.name, 'csv')">CSV</a>
            </span>
          </div>
        }
      </section>
      <section class="card stack">
        <h2>The whole event</h2>
        <p>
          One file with everything in it, children's names and table codes too. If this computer fails, open
          the file on another and carry on.
        </p>
        <div class="row">
          <a class="button primary" download [href]="event.fileUrl()">Download the event file</a>
          @if (session.isFirst()) {
            <a class="button quiet" routerLink="/desk/backups">Backups</a>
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
  protected readonly event = inject(OpenEvent);
  protected readonly session = inject(Session);
  protected readonly exports = EXPORTS;
  protected readonly stage = signal(1);
  /** For each place in the order of stages, what the divisions call theirs. */
  protected readonly stages = computed(() => {
    const names: Set<string>[] = [];
    for (const { stages } of this.event.divisions())
      stages.forEach(({ name }, index) => (names[index] ??= new Set()).add(name));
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
