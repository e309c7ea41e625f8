import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import type { Side } from '@plunge/rules';
import { injectTranslator } from '../../ui/language';
import type { Seating } from '../seating';
import { TeamButton } from '../team-button';

@Component({
  selector: 'pc-right-or-wrong',
  imports: [TeamButton],
  template: `
    <button class="right" [pcTeam]="team()" [seating]="seating()" (click)="judged.emit(true)">
      <span aria-hidden="true">✓ </span>{{ t('scoring.right') }}
    </button>
    <button class="wrong" [pcTeam]="team()" [seating]="seating()" (click)="judged.emit(false)">
      <span aria-hidden="true">✗ </span>{{ t('scoring.wrong') }}
    </button>
  `,
  host: { class: 'pair main' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RightOrWrong {
  readonly team = input.required<Side>();
  readonly seating = input.required<Seating>();
  readonly judged = output<boolean>();

  protected readonly t = injectTranslator();
}
