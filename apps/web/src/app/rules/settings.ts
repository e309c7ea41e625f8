import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RULING_WORDS, type ChoiceWords } from '@plunge/rules';

@Component({
  selector: 'pc-settings',
  template: `
    <h2>House rules that can be changed</h2>
    <p>These are ours, not the publisher's. Ask your organizer whether your event changes any.</p>
    @for (ruling of rulings; track ruling.title) {
      <div>
        <h3>★ {{ ruling.title }}</h3>
        <ul>
          @for (choice of ruling.choices; track choice.label) {
            <li>
              <b>{{ choice.label }}{{ $first ? ' (usual)' : '' }}.</b> {{ choice.effect }}
            </li>
          }
        </ul>
      </div>
    }
  `,
  styleUrl: './prose.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Settings {
  protected readonly rulings = Object.values(RULING_WORDS).map(({ title, choices }) => ({
    title,
    choices: Object.values<ChoiceWords>(choices),
  }));
}
