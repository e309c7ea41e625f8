import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { DeskDivision } from '@plunge/contracts';
import type { MatchFormat } from '@plunge/rules';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Autosave } from '../controls/autosave';
import { Refusal } from '../controls/refusal';
import { SaveNote } from '../controls/save-note';
import { StagesEditor } from './stages/stages-editor';
import { EndingEditor } from './ending-editor';
import { RotationEditor } from './rotation-editor';
import { RulingsEditor } from './rulings-editor';
import { ScoringEditor } from './scoring-editor';

@Component({
  selector: 'pc-division-settings',
  imports: [EndingEditor, Refusal, RotationEditor, RulingsEditor, SaveNote, ScoringEditor, StagesEditor],
  template: `
    @let values = saved.values();
    <div class="halves">
      <section class="card stack">
        <div class="row spread">
          <h2>The division</h2>
          <pc-save-note place="name" [of]="saved" />
        </div>
        <label class="field"
          ><span>Division name</span
          ><input #name [value]="values.name" (change)="saved.change({ name: name.value }, 'name')"
        /></label>
        @if (event.divisions().length > 1) {
          <label class="choice">
            <input
              #own
              type="checkbox"
              [checked]="values.ownClock"
              (change)="saved.change({ ownClock: own.checked }, 'name')"
            />
            <span
              >It runs its own clock<small class="soft"
                >You pair, start and pause its rounds apart from the other divisions.</small
              ></span
            >
          </label>
        }
        @if (removable()) {
          <div class="row">
            <p class="grow small">It has no teams. Removing it also removes its settings and awards.</p>
            <button type="button" class="button" [attr.aria-disabled]="attempt.busy()" (click)="remove()">
              Remove this division
            </button>
          </div>
          <pc-refusal [of]="attempt" />
        }
        <pc-stages-editor [division]="division()" />
      </section>
      <section class="card stack">
        <div class="row spread">
          <h2 class="name">A match{{ where() }}</h2>
          <pc-save-note place="match" [of]="saved" />
        </div>
        <p class="soft">
          Matches that are already published keep the games, ending and house rules that they began with.
        </p>
        <pc-ending-editor
          [ending]="values.format.ending"
          (changed)="changeFormat({ ending: $event }, 'match')"
        />
        <pc-rotation-editor
          [rotation]="values.format.rotation"
          (changed)="changeFormat({ rotation: $event }, 'match')"
        />
      </section>
    </div>
    <section class="card stack">
      <div class="row spread">
        <h2 class="name">House rules{{ where() }}</h2>
        <pc-save-note place="rulings" [of]="saved" />
      </div>
      <p class="soft">
        The publisher's rules leave these open. A change holds from the next round that you publish.
      </p>
      <pc-rulings-editor
        [rulings]="values.format.rulings"
        (changed)="changeFormat({ rulings: $event }, 'rulings')"
      />
    </section>
    <section class="card stack">
      <div class="row spread">
        <h2 class="name">Points and ranking{{ where() }}</h2>
        <pc-save-note place="scoring" [of]="saved" />
      </div>
      <p class="soft">A change here shows in the standings at once, for earlier rounds too.</p>
      <pc-scoring-editor
        [scoring]="values.scoring"
        (changed)="saved.change({ scoring: $event }, 'scoring')"
      />
    </section>
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DivisionSettings {
  readonly division = input.required<DeskDivision>();

  protected readonly event = inject(OpenEvent);
  protected readonly saved = new Autosave(
    () => {
      const { name, format, scoring, ownClock } = this.division();
      return { name, format, scoring, ownClock };
    },
    (change) =>
      this.event.ask('PATCH ~/divisions/{divisionId}', { divisionId: this.division().id, body: change }),
  );

  /** Far down the screen, nothing else says that a change leaves the other divisions as they are. */
  protected readonly where = computed(() =>
    this.event.divisions().length > 1 ? ` in ${this.division().name}` : '',
  );

  protected readonly attempt = new Attempt();
  protected readonly removable = computed(
    () =>
      this.event.divisions().length > 1 &&
      this.event.teams().every(({ divisionId }) => divisionId !== this.division().id),
  );

  protected remove(): void {
    void this.attempt.run(() =>
      this.event.ask('DELETE ~/divisions/{divisionId}', { divisionId: this.division().id }),
    );
  }

  protected changeFormat(change: Partial<MatchFormat>, place: string): void {
    this.saved.change({ format: { ...this.saved.values().format, ...change } }, place);
  }
}
