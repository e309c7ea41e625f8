import { ChangeDetectionStrategy, Component, computed, input, output, viewChildren } from '@angular/core';
import {
  checkYears,
  iconName,
  leader,
  other,
  TIMELINE_ICONS,
  type Fact,
  type Move,
  type Tricks,
} from '@plunge/rules';
import { injectTranslator } from '../../ui/language';
import { storedEntry } from '../stored-signals';
import type { Seating } from '../seating';
import { TrickVerdict } from './trick-verdict';
import { readYear, YearField } from './year-field';

type Call = 'before' | 'after' | 'anchor';

@Component({
  selector: 'pc-year-checker',
  imports: [TrickVerdict, YearField],
  templateUrl: './year-checker.html',
  host: { class: 'pad' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class YearChecker {
  readonly game = input.required<Tricks>();
  readonly gameKey = input.required<string>();
  readonly turn = input.required<string>();
  readonly seating = input.required<Seating>();
  readonly now = input.required<number>();
  readonly moved = output<Move>();

  protected readonly t = injectTranslator();
  protected readonly icons = TIMELINE_ICONS;
  protected readonly iconName = iconName;
  protected readonly thisYear = computed(() => new Date(this.now()).getFullYear());
  protected readonly withIcons = computed(() => this.game().ruleSet.checker === 'anchor-years-icon');
  protected readonly calls = computed<Call[]>(() =>
    this.game().ruleSet.checker === 'years' ? ['before', 'after'] : ['before', 'after', 'anchor'],
  );

  /** The anchor year lasts the whole game, and the rest is blank at each trick. */
  protected readonly anchor = storedEntry('anchor', this.gameKey, '');
  protected readonly call = storedEntry<Call | null>('call', this.turn, null);
  protected readonly cards = (['led', 'played'] as const).map((role, place) => ({
    role,
    yearLabel: `scoring.year.${role}` as const,
    iconLabel: `scoring.icon.${role}` as const,
    team: computed(() => (place === 0 ? leader(this.game()) : other(leader(this.game())))),
    year: storedEntry(`year-${role}`, this.turn, ''),
    icon: storedEntry(`icon-${role}`, this.turn, 0),
  }));

  private readonly fields = viewChildren(YearField);
  protected readonly taker = computed(() => {
    if (this.fields().some((field) => field.halfTyped())) return undefined;
    const [led, played] = this.cards.map(({ year, icon }): Fact | undefined => {
      const read = readYear(year());
      return read === undefined ? undefined : { year: read, icon: TIMELINE_ICONS[icon()] };
    });
    const call = this.call();
    if (!call || !led || !played) return undefined;
    if (call !== 'anchor') return checkYears(call, led, played);
    const anchor = readYear(this.anchor());
    return anchor === undefined ? undefined : checkYears({ anchor }, led, played);
  });

  protected callName(call: Call): string {
    return this.t(`scoring.call.${call}`);
  }
}
