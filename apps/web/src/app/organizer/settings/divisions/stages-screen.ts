import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { StagesEditor } from '../stages/stages-editor';
import { OpenDivision } from './open-division';

@Component({
  selector: 'pc-stages-screen',
  imports: [StagesEditor],
  template: `<pc-stages-editor class="card" [division]="open.division()" />`,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StagesScreen {
  protected readonly open = inject(OpenDivision);
}
