import { ChangeDetectionStrategy, Component, ElementRef, inject, signal } from '@angular/core';
import { cluesFor, type President } from '@plunge/rules';
import { PresidentKeys } from './president-keys';

@Component({
  selector: 'pc-clue-look-up',
  imports: [PresidentKeys],
  template: `
    @if (president(); as president) {
      <div class="card" role="status">
        <h3>{{ president.name }}</h3>
        <dl>
          @for (clue of cluesFor(president); track clue.title) {
            <dt class="eyebrow">{{ clue.title }}</dt>
            <dd>{{ clue.clue }}</dd>
          }
          <dt class="eyebrow">Notes</dt>
          <dd class="small">{{ president.notes.join(' ') }} If the card differs, go by the card.</dd>
        </dl>
      </div>
      <button type="button" class="button" (click)="this.president.set(undefined)">
        Hide, or look up another
      </button>
    } @else {
      <p class="small soft">Keep the screen away from the players.</p>
      <pc-president-keys (picked)="show($event)" />
    }
  `,
  host: { class: 'pad' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClueLookUp {
  protected readonly president = signal<President | undefined>(undefined);
  protected readonly cluesFor = cluesFor;
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  protected show(president: President): void {
    this.president.set(president);
    // The president's key may be a whole screen below the clues.
    this.host.scrollIntoView();
  }
}
