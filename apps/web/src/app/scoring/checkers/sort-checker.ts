import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { checkHand, distinguishingName, PRESIDENTS, type President, type Rulings } from '@plunge/rules';
import { injectTranslator } from '../../ui/language';
import { storedEntry } from '../stored-signals';
import { PresidentKeys } from './president-keys';
import { Verdict } from './verdict';

const HANDS = 3;
const CARDS = 4;

/** Takes one team's hands, a tap to a card. The tap after a right hand begins the next one. */
@Component({
  selector: 'pc-sort-checker',
  imports: [PresidentKeys, Verdict],
  templateUrl: './sort-checker.html',
  host: { class: 'pad' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SortChecker {
  readonly name = input.required<string>();
  readonly turn = input.required<string>();
  readonly ruling = input.required<Rulings['twoTermNumbers']>();
  readonly judged = output<boolean>();
  /** It is ready for more cards. */
  readonly cleared = output();

  protected readonly t = injectTranslator();
  protected readonly hands = HANDS;
  protected readonly givenName = distinguishingName;
  protected readonly handNumber = storedEntry('hand-number', this.turn, 1);
  private readonly ids = storedEntry<President['id'][]>('hand', this.turn, []);
  protected readonly hand = computed(() =>
    this.ids().flatMap((id) => PRESIDENTS.filter((each) => each.id === id)),
  );

  protected readonly places = computed(() => Array.from({ length: CARDS }, (_, place) => this.hand()[place]));
  protected readonly verdict = computed(() =>
    this.hand().length === CARDS ? checkHand(this.hand(), this.ruling()) : undefined,
  );
  protected readonly startsNextHand = computed(() => this.verdict()?.right && this.handNumber() < HANDS);
  protected readonly faults = computed(() => {
    const name = (place: number): string => this.hand()[place]?.name ?? '';
    return this.verdict()
      ?.misplaced.map((place) => this.t('scoring.before', { one: name(place + 1), other: name(place) }))
      .join(' ');
  });

  protected isMisplaced(place: number): boolean {
    return !!this.verdict()?.misplaced.some((first) => place === first || place === first + 1);
  }

  protected add(president: President): void {
    if (this.startsNextHand()) this.handIsRight();
    this.ids.update((ids) => [...ids, president.id].slice(0, CARDS));
  }

  /** The later cards go too, so that the next tap always fills the place that was tapped. */
  protected takeBackFrom(place: number): void {
    this.ids.update((ids) => ids.slice(0, place));
    this.cleared.emit();
  }

  protected settle(right: boolean): void {
    if (right && this.handNumber() < HANDS) this.handIsRight();
    else this.judged.emit(right);
  }

  private handIsRight(): void {
    this.handNumber.update((number) => number + 1);
    this.ids.set([]);
    this.cleared.emit();
  }
}
