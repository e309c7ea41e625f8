import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { checkFirstNames } from '@plunge/rules';
import { storedEntry } from '../stored-signals';
import { Verdict } from './verdict';

@Component({
  selector: 'pc-first-names-checker',
  imports: [Verdict],
  template: `
    <label class="field">
      <span>First names, as they lie</span>
      <textarea
        #field
        rows="4"
        spellcheck="false"
        [value]="typed()"
        (input)="typed.set(field.value)"
      ></textarea>
      <small>One to a line, or with commas. Two are enough to settle an argument.</small>
    </label>
    @if (faults(); as faults) {
      <pc-verdict
        tone="bad"
        [take]="name() + ' wrong'"
        [instead]="name() + ' right'"
        (settled)="judged.emit(!$event)"
      >
        <b>Out of order.</b> {{ faults }}
      </pc-verdict>
    } @else if (names().length > 1) {
      <pc-verdict
        tone="good"
        [take]="name() + ' right'"
        [instead]="name() + ' wrong'"
        (settled)="judged.emit($event)"
      >
        <b>These {{ names().length }} are in order.</b> The team must also name every woman.
      </pc-verdict>
    }
  `,
  host: { class: 'pad' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FirstNamesChecker {
  readonly name = input.required<string>();
  readonly turn = input.required<string>();
  readonly judged = output<boolean>();

  protected readonly typed = storedEntry('first-names', this.turn, '');
  protected readonly names = computed(() =>
    this.typed()
      .split(/[\n,]/)
      .map((name) => name.trim())
      .filter(Boolean),
  );
  protected readonly faults = computed(() => {
    const names = this.names();
    return checkFirstNames(names)
      .misplaced.map((place) => `${names[place + 1]} belongs before ${names[place]}.`)
      .join(' ');
  });
}
