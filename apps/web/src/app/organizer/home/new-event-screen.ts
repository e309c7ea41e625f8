import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { Router, RouterLink } from '@angular/router';
import type { NewEvent } from '@plunge/contracts';
import { injectTranslator } from '../../ui/language';
import { request } from '../../connection/http';
import { Attempt } from '../controls/attempt';
import { FocusFirst } from '../controls/focus-first';
import { RankTopField } from '../controls/rank-top-field';
import { Refusal } from '../controls/refusal';
import { ResultsInput } from '../teams/roster/results-input';
import { RosterInput } from '../teams/roster/roster-input';

@Component({
  selector: 'pc-new-event-screen',
  imports: [FocusFirst, FormsModule, RankTopField, Refusal, ResultsInput, RosterInput, RouterLink],
  template: `
    <main class="page medium screen">
      <div class="stack tight">
        <h1>{{ t('home.screen.newEvent') }}</h1>
        <p class="soft">
          {{ t('home.new.intro') }}
        </p>
        <p class="soft">{{ t('settings.stages.swissExplained') }}</p>
      </div>
      <form class="card stack" ngNativeValidate (ngSubmit)="create(roster, played)">
        <div class="fields">
          <label class="field"
            ><span>{{ t('home.eventName') }}</span
            ><input
              name="name"
              required
              autocomplete="off"
              [placeholder]="t('home.new.example')"
              pcFocusFirst
              [(ngModel)]="name"
          /></label>
          <label class="field"
            ><span>{{ t('details.optionalDate') }}</span
            ><input name="date" type="date" min="2000-01-01" max="2999-12-31" [(ngModel)]="date"
          /></label>
        </div>
        <pc-rank-top-field [value]="rankTop()" (chosen)="rankTop.set($event)" />
        <pc-roster-input #roster />
        <details>
          <summary>{{ t('home.new.results') }}</summary>
          <pc-results-input #played [teams]="roster.read()" />
        </details>
        <pc-refusal [of]="attempt" />
        <div class="row ending">
          <button class="button primary" [attr.aria-disabled]="attempt.busy()">
            {{ t('home.new.create') }}
          </button>
        </div>
      </form>
      <p class="soft">
        @let moving = t.parts('home.new.moving');
        {{ moving[0] }}<a routerLink="/desk">{{ moving[1] }}</a
        >{{ moving[2] }}
      </p>
    </main>
  `,
  styles: `
    /* A long preview must not push the next step off the screen. */
    .ending {
      position: sticky;
      bottom: 0;
      margin-block: -0.6rem;
      padding-block: 0.6rem;
      background: var(--card);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NewEventScreen {
  protected readonly t = injectTranslator();
  private readonly router = inject(Router);
  protected readonly name = signal('');
  protected readonly date = signal('');
  protected readonly rankTop = signal<number | null>(null);
  protected readonly attempt = new Attempt();

  protected create(roster: RosterInput, played: ResultsInput): void {
    void this.attempt.run(async () => {
      const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
      const body: NewEvent = {
        name: this.name(),
        timeZone,
        date: this.date() || undefined,
        rankTop: this.rankTop() ?? undefined,
        teams: await roster.teams(),
      };
      const results = await played.results();
      const { id } = results
        ? await request('POST imports', { body: { ...body, results } })
        : await request('POST events', { body });
      await this.router.navigate(['/desk/events', id], { replaceUrl: true });
    });
  }
}
