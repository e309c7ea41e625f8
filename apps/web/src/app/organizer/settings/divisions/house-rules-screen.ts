import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { injectTranslator } from '../../../ui/language';
import { SaveNote } from '../../controls/save-note';
import { OpenDivision } from './open-division';
import { RulingsEditor } from './rulings-editor';

@Component({
  selector: 'pc-house-rules-screen',
  imports: [RulingsEditor, SaveNote],
  template: `
    <div class="row spread">
      <h2>{{ t('frame.screen.houseRules') }}</h2>
      <pc-save-note place="rulings" [of]="open.saved" />
    </div>
    <p class="soft">{{ t('settings.houseRules.intro') }}</p>
    <pc-rulings-editor
      [rulings]="open.saved.values().format.rulings"
      (changed)="open.changeFormat({ rulings: $event }, 'rulings')"
    />
  `,
  host: { class: 'card stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HouseRulesScreen {
  protected readonly t = injectTranslator();
  protected readonly open = inject(OpenDivision);
}
