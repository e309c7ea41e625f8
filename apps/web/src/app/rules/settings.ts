import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RULING_CHOICES, rulingChoices, rulingTitle, type RulingName } from '@plunge/rules';
import { injectTranslator } from '../ui/language';

@Component({
  selector: 'pc-settings',
  template: `
    <h2>{{ t('rules.settings') }}</h2>
    <p>{{ t('rules.settingsText') }}</p>
    @for (ruling of rulings; track ruling.title) {
      <div>
        <h3>★ {{ t(ruling.title) }}</h3>
        <ul>
          @for (choice of ruling.choices; track choice.label) {
            <li>
              @let words = t.parts($first ? 'rules.usual' : 'rules.choice', choice);
              {{ words[0] }}<b>{{ words[1] }}</b
              >{{ words[2] }}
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
  protected readonly t = injectTranslator();
  protected readonly rulings = (Object.keys(RULING_CHOICES) as RulingName[]).map((name) => ({
    title: rulingTitle(name),
    choices: rulingChoices(name),
  }));
}
