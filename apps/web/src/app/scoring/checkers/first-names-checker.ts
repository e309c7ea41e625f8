import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { checkFirstNames } from '@plunge/rules';
import { injectTranslator } from '../../ui/language';
import { storedEntry } from '../stored-signals';
import { Verdict } from './verdict';

@Component({
  selector: 'pc-first-names-checker',
  imports: [Verdict],
  template: `
    <label class="field">
      <span>{{ t('scoring.names') }}</span>
      <textarea
        #field
        rows="4"
        spellcheck="false"
        [value]="typed()"
        (input)="typed.set(field.value)"
      ></textarea>
      <small>{{ t('scoring.namesHint') }}</small>
    </label>
    @if (faults(); as faults) {
      <pc-verdict
        tone="bad"
        [take]="t('scoring.teamWrong', { team: name() })"
        [instead]="t('scoring.teamRight', { team: name() })"
        (settled)="judged.emit(!$event)"
      >
        <b>{{ t('scoring.outOfOrder') }}</b> {{ faults }}
      </pc-verdict>
    } @else if (names().length > 1) {
      <pc-verdict
        tone="good"
        [take]="t('scoring.teamRight', { team: name() })"
        [instead]="t('scoring.teamWrong', { team: name() })"
        (settled)="judged.emit($event)"
      >
        @let words = t.parts('scoring.inOrder', { count: names().length });
        {{ words[0] }}<b>{{ words[1] }}</b
        >{{ words[2] }}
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

  protected readonly t = injectTranslator();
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
      .misplaced.map((place) =>
        this.t('scoring.before', { one: names[place + 1] ?? '', other: names[place] ?? '' }),
      )
      .join(' ');
  });
}
