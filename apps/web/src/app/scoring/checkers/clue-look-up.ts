import { ChangeDetectionStrategy, Component, ElementRef, inject, signal } from '@angular/core';
import { cluesFor, noteOn, type President } from '@plunge/rules';
import { injectTranslator } from '../../ui/language';
import { PresidentKeys } from './president-keys';

@Component({
  selector: 'pc-clue-look-up',
  imports: [PresidentKeys],
  template: `
    @if (president(); as president) {
      <div class="card" role="status">
        <h3>{{ president.name }}</h3>
        <dl>
          @for (clue of cluesFor(president); track $index) {
            <dt class="eyebrow">{{ t(clue.title) }}</dt>
            <dd>{{ t(clue.clue) }}</dd>
          }
          <dt class="eyebrow">{{ t('scoring.notes') }}</dt>
          @let note = noteOn(president);
          <dd class="small">{{ note && t(note) }} {{ t('scoring.goByCard') }}</dd>
        </dl>
      </div>
      <button type="button" class="button" (click)="this.president.set(undefined)">
        {{ t('scoring.hide') }}
      </button>
    } @else {
      <p class="small soft">{{ t('scoring.keepAway') }}</p>
      <pc-president-keys (picked)="show($event)" />
    }
  `,
  host: { class: 'pad' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClueLookUp {
  protected readonly t = injectTranslator();
  protected readonly president = signal<President | undefined>(undefined);
  protected readonly cluesFor = cluesFor;
  protected readonly noteOn = noteOn;
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  protected show(president: President): void {
    this.president.set(president);
    // The president's key may be a whole screen below the clues.
    this.host.scrollIntoView();
  }
}
