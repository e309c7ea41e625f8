import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { Router, RouterLink } from '@angular/router';
import type { NewEvent } from '@plunge/contracts';
import { request } from '../../connection/http';
import { Attempt } from '../controls/attempt';
import { FocusFirst } from '../controls/focus-first';
import { Refusal } from '../controls/refusal';
import { ResultsInput } from '../teams/roster/results-input';
import { RosterInput } from '../teams/roster/roster-input';

@Component({
  selector: 'pc-new-event-screen',
  imports: [FocusFirst, FormsModule, Refusal, ResultsInput, RosterInput, RouterLink],
  template: `
    <main class="page medium screen">
      <div class="stack tight">
        <h1>A new event</h1>
        <p class="soft">
          A name and the teams are enough. You get Swiss rounds of 18 minutes with the four tournament games,
          and can change any of it in Settings.
        </p>
      </div>
      <form class="card stack" ngNativeValidate (ngSubmit)="create(roster, played)">
        <label class="field"
          ><span>Event name</span
          ><input
            name="name"
            required
            autocomplete="off"
            placeholder="Spring History Cup"
            pcFocusFirst
            [(ngModel)]="name"
        /></label>
        <pc-roster-input #roster />
        <details>
          <summary>Already under way? Bring the results so far</summary>
          <pc-results-input #played [teams]="roster.read()" />
        </details>
        <pc-refusal [of]="attempt" />
        <div class="row ending">
          <button class="button primary" [attr.aria-disabled]="attempt.busy()">Create the event</button>
        </div>
      </form>
      <p class="soft">
        Moving from another computer? <a routerLink="/desk">Open an event file or a backup</a>.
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
  private readonly router = inject(Router);
  protected readonly name = signal('');
  protected readonly attempt = new Attempt();

  protected create(roster: RosterInput, played: ResultsInput): void {
    void this.attempt.run(async () => {
      const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
      const body: NewEvent = { name: this.name(), timeZone, teams: await roster.teams() };
      const results = await played.results();
      const { id } = results
        ? await request('POST imports', { body: { ...body, results } })
        : await request('POST events', { body });
      await this.router.navigate(['/desk/events', id], { replaceUrl: true });
    });
  }
}
