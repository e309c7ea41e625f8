import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Side } from '@plunge/rules';
import { SideMark } from '../ui/side-mark';
import type { Seating } from './seating';

/** A button that says a team's name, and under it what the team did. */
@Component({
  selector: 'button[pcTeam]',
  imports: [SideMark],
  template: `
    <span class="name"><pc-side-mark [side]="pcTeam()" /> {{ seating().names[pcTeam()] }}</span>
    &ngsp;<span class="deed"><ng-content /></span>
  `,
  host: { type: 'button', class: 'button team-button', '[class]': '"side-" + pcTeam()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TeamButton {
  readonly pcTeam = input.required<Side>();
  readonly seating = input.required<Seating>();
}
