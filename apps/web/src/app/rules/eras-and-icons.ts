import { ChangeDetectionStrategy, Component } from '@angular/core';
import { anyOf } from '@plunge/i18n';
import { eraNames, iconName, ICONS, TIMELINE_ICONS } from '@plunge/rules';
import { injectTranslator } from '../ui/language';

@Component({
  selector: 'pc-eras-and-icons',
  template: `
    <h2>{{ t('rules.eras') }}</h2>
    <p>
      {{ t('rules.erasText') }}
    </p>
    <ol>
      @for (era of eras; track $index) {
        <li>{{ t(era) }}</li>
      }
    </ol>
    <h3>{{ t('rules.icons') }}</h3>
    <p>{{ t('rules.iconsText', { icons }) }}</p>
    <h3>{{ t('rules.timelineIcons') }}</h3>
    <p>{{ t('rules.timelineIconsText', { icons: timelineIcons }) }}</p>
    <h3>{{ t('rules.power') }}</h3>
    <p>{{ t('rules.powerText') }}</p>
  `,
  styleUrl: './prose.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ErasAndIcons {
  protected readonly t = injectTranslator();
  protected readonly eras = eraNames();
  protected readonly icons = ICONS.map(iconName);
  /** The first stands for a fact with no icon. */
  protected readonly timelineIcons = anyOf(TIMELINE_ICONS.slice(1).map(iconName));
}
