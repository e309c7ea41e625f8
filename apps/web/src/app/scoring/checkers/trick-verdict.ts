import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { leader, other, type Move, type Tricks, type TrickTaker } from '@plunge/rules';
import type { Seating } from '../seating';
import { Verdict } from './verdict';

@Component({
  selector: 'pc-trick-verdict',
  imports: [Verdict],
  template: `
    @let names = seating().names;
    <pc-verdict
      [take]="'Trick to ' + names[team()]"
      [instead]="'trick to ' + names[rival()]"
      (settled)="moved.emit({ type: 'trick', team: $event ? team() : rival() })"
    >
      <ng-content /> The trick goes to <b>{{ names[team()] }}</b>.
    </pc-verdict>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TrickVerdict {
  readonly game = input.required<Tricks>();
  readonly seating = input.required<Seating>();
  readonly taker = input.required<TrickTaker>();
  readonly moved = output<Move>();

  protected readonly team = computed(() =>
    this.taker() === 'leader' ? leader(this.game()) : other(leader(this.game())),
  );
  protected readonly rival = computed(() => other(this.team()));
}
