import { ChangeDetectionStrategy, Component } from '@angular/core';
import { msg, verbatim } from '@plunge/i18n';
import { distinguishingName, PRESIDENTS } from '@plunge/rules';
import { injectTranslator } from '../../ui/language';
import { storedToggle } from '../stored-signals';

/** Every presidency in order, for checking by eye. */
@Component({
  selector: 'pc-president-strip',
  template: `
    <details #drawer class="drawer" [open]="open()" (toggle)="open.set(drawer.open)">
      <summary>{{ t('scoring.strip') }}</summary>
      @if (open()) {
        <ol class="strip plain-list">
          @for (presidency of presidencies; track presidency.number) {
            <li>
              <b>{{ presidency.number }}</b> {{ t(presidency.name) }}
            </li>
          }
        </ol>
      }
    </details>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PresidentStrip {
  protected readonly t = injectTranslator();
  protected readonly open = storedToggle('president-strip', false);
  protected readonly presidencies = PRESIDENTS.flatMap((president) =>
    president.numbers.map((number) => {
      const name = `${distinguishingName(president)} ${president.surname}`;
      const also = president.numbers.find((another) => another !== number);
      return { number, name: also ? msg('scoring.also', { name, number: also }) : verbatim(name) };
    }),
  ).sort((x, y) => x.number - y.number);
}
