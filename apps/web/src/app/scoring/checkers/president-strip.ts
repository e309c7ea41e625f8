import { ChangeDetectionStrategy, Component } from '@angular/core';
import { distinguishingName, PRESIDENTS } from '@plunge/rules';
import { storedToggle } from '../stored-signals';

/** Every presidency in order, for checking by eye. */
@Component({
  selector: 'pc-president-strip',
  template: `
    <details #drawer class="drawer" [open]="open()" (toggle)="open.set(drawer.open)">
      <summary>Presidents in order</summary>
      @if (open()) {
        <ol class="strip plain-list">
          @for (presidency of presidencies; track presidency.number) {
            <li>
              <b>{{ presidency.number }}</b> {{ presidency.name }}
            </li>
          }
        </ol>
      }
    </details>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PresidentStrip {
  protected readonly open = storedToggle('president-strip', false);
  protected readonly presidencies = PRESIDENTS.flatMap((president) =>
    president.numbers.map((number) => {
      const also = president.numbers
        .filter((another) => another !== number)
        .map((another) => `(also ${another})`);
      return { number, name: [distinguishingName(president), president.surname, ...also].join(' ') };
    }),
  ).sort((x, y) => x.number - y.number);
}
