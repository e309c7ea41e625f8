import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { leader, other, type Move, type Tricks, type TrickTaker } from '@plunge/rules';
import { injectTranslator } from '../../ui/language';
import type { Seating } from '../seating';
import { Verdict } from './verdict';

@Component({
  selector: 'pc-trick-verdict',
  imports: [Verdict],
  template: `
    @let names = seating().names;
    @let words = t.parts('scoring.goesTo', { team: names[team()] });
    <pc-verdict
      [take]="t('scoring.trickTo', { team: names[team()] })"
      [instead]="t('scoring.orTrickTo', { team: names[rival()] })"
      (settled)="moved.emit({ type: 'trick', team: $event ? team() : rival() })"
    >
      <ng-content /> {{ words[0] }}<b>{{ words[1] }}</b
      >{{ words[2] }}
    </pc-verdict>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TrickVerdict {
  readonly game = input.required<Tricks>();
  readonly seating = input.required<Seating>();
  readonly taker = input.required<TrickTaker>();
  readonly moved = output<Move>();

  protected readonly t = injectTranslator();
  protected readonly team = computed(() =>
    this.taker() === 'leader' ? leader(this.game()) : other(leader(this.game())),
  );
  protected readonly rival = computed(() => other(this.team()));
}
