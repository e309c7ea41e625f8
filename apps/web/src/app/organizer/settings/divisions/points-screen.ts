import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { injectTranslator } from '../../../ui/language';
import { SaveNote } from '../../controls/save-note';
import { OpenDivision } from './open-division';
import { ScoringEditor } from './scoring-editor';

@Component({
  selector: 'pc-points-screen',
  imports: [ScoringEditor, SaveNote],
  template: `
    <div class="row spread">
      <h2>{{ t('frame.screen.points') }}</h2>
      <pc-save-note place="scoring" [of]="open.saved" />
    </div>
    <p class="soft">{{ t('settings.points.intro') }}</p>
    <pc-scoring-editor
      [scoring]="open.saved.values().scoring"
      (changed)="open.saved.change({ scoring: $event }, 'scoring')"
    />
  `,
  host: { class: 'card stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PointsScreen {
  protected readonly t = injectTranslator();
  protected readonly open = inject(OpenDivision);
}
