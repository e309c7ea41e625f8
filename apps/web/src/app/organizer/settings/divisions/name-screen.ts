import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { injectTranslator } from '../../../ui/language';
import { Attempt } from '../../controls/attempt';
import { Refusal } from '../../controls/refusal';
import { SaveNote } from '../../controls/save-note';
import { OpenEvent } from '../../state/open-event';
import { OpenDivision } from './open-division';

/** A division's name and clock, and the way to remove it. */
@Component({
  selector: 'pc-name-screen',
  imports: [Refusal, SaveNote],
  template: `
    @let saved = open.saved;
    <div class="row spread">
      <h2>{{ t('frame.screen.divisionName') }}</h2>
      <pc-save-note place="name" [of]="saved" />
    </div>
    <div class="fields">
      <label class="field"
        ><span>{{ t('settings.division.name') }}</span
        ><input #name [value]="saved.values().name" (change)="saved.change({ name: name.value }, 'name')"
      /></label>
      @if (event.divisions().length > 1) {
        <label class="choice">
          <input
            #own
            type="checkbox"
            [checked]="saved.values().ownClock"
            (change)="saved.change({ ownClock: own.checked }, 'name')"
          />
          <span
            >{{ t('settings.division.ownClock')
            }}<small class="soft">{{ t('settings.division.ownClockHint') }}</small></span
          >
        </label>
      }
    </div>
    @if (removable()) {
      <div class="row">
        <p class="grow small">{{ t('settings.division.empty') }}</p>
        <button type="button" class="button" [attr.aria-disabled]="attempt.busy()" (click)="remove()">
          {{ t('settings.division.remove') }}
        </button>
      </div>
      <pc-refusal [of]="attempt" />
    }
  `,

  host: { class: 'card stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NameScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly open = inject(OpenDivision);
  protected readonly attempt = new Attempt();
  protected readonly removable = computed(
    () =>
      this.event.divisions().length > 1 &&
      this.event.teams().every(({ divisionId }) => divisionId !== this.open.division().id),
  );

  protected remove(): void {
    void this.attempt.run(() =>
      this.event.ask('DELETE ~/divisions/{divisionId}', { divisionId: this.open.division().id }),
    );
  }
}
