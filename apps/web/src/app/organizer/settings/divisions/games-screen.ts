import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { injectTranslator } from '../../../ui/language';
import { SaveNote } from '../../controls/save-note';
import { OpenDivision } from './open-division';
import { EndingEditor } from './ending-editor';
import { RotationEditor } from './rotation-editor';

@Component({
  selector: 'pc-games-screen',
  imports: [EndingEditor, RotationEditor, SaveNote],
  template: `
    <div class="row spread">
      <h2>{{ t('frame.screen.games') }}</h2>
      <pc-save-note place="match" [of]="open.saved" />
    </div>
    <p class="soft">{{ t('settings.games.intro') }}</p>
    @let format = open.saved.values().format;
    <div class="halves">
      <pc-ending-editor [ending]="format.ending" (changed)="open.changeFormat({ ending: $event }, 'match')" />
      <pc-rotation-editor
        [rotation]="format.rotation"
        (changed)="open.changeFormat({ rotation: $event }, 'match')"
      />
    </div>
  `,
  host: { class: 'card stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GamesScreen {
  protected readonly t = injectTranslator();
  protected readonly open = inject(OpenDivision);
}
