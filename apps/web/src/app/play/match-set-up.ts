import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
  signal,
} from '@angular/core';
import {
  CARD_PACKS,
  DEFAULT_FORMAT,
  findRuleSet,
  packNames,
  playableWith,
  rulingChoices,
  rulingTitle,
  SIDES,
  type CardPack,
  type RulingName,
  type Side,
} from '@plunge/rules';
import { injectTranslator } from '../ui/language';
import { SideMark } from '../ui/side-mark';
import { ROUND_MINUTES, type TableChoices } from './table-match';

const GAME_RULINGS: readonly RulingName[] = ['bothCall', 'twoTermNumbers', 'period'];
const RACE_RULINGS: readonly RulingName[] = ['bothReachTarget', ...GAME_RULINGS];
const ROUND_RULINGS: readonly RulingName[] = ['timeOut', 'firstAfterTie', ...GAME_RULINGS];

const ROUND_PACKS = [...new Set(DEFAULT_FORMAT.rotation.flatMap((id) => findRuleSet(id)?.packs ?? []))];

@Component({
  selector: 'pc-match-set-up',
  imports: [SideMark],
  templateUrl: './match-set-up.html',
  styles: `
    .choice {
      align-items: center;
      min-height: 2.75rem;
    }
    small {
      display: block;
    }
    /* Every choice has a default, so a family can start without scrolling through them. */
    .start {
      position: sticky;
      bottom: 0;
      padding-block: 0.5rem;
      background: var(--paper);
    }
    :focus {
      scroll-margin-bottom: 5rem;
    }
    .columns {
      --column: 14rem;
    }
    fieldset .columns {
      row-gap: 0;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchSetUp {
  readonly before = input.required<TableChoices>();
  readonly started = output<TableChoices>();

  protected readonly t = injectTranslator();
  protected readonly sides = SIDES;
  protected readonly unnamed = computed(() => ({ a: this.t('play.blue'), b: this.t('play.orange') }));
  protected readonly packs = CARD_PACKS;
  protected readonly packNames = packNames;
  protected readonly lengths = [
    { name: 'play.short', target: 50 },
    { name: 'play.long', target: 100 },
  ] as const;
  protected readonly roundMinutes = ROUND_MINUTES;
  protected readonly roundPacks = ROUND_PACKS;

  protected readonly choices = linkedSignal(() => this.before());
  protected readonly rulings = computed(() =>
    (this.choices().round ? ROUND_RULINGS : RACE_RULINGS).map((name) => ({
      name,
      title: rulingTitle(name),
      choices: rulingChoices(name),
    })),
  );
  protected readonly names = computed(() => {
    const { a, b } = this.choices().names;
    return { a: a.trim() || this.unnamed().a, b: b.trim() || this.unnamed().b };
  });
  protected readonly playable = computed(() => playableWith(this.choices().packs));
  protected readonly hasStarters = computed(
    () => !this.choices().round && this.playable().some(({ starter }) => starter),
  );

  protected readonly tried = signal(false);
  protected readonly problem = computed(() => {
    const { a, b } = this.names();
    if (a.toLowerCase() === b.toLowerCase()) return this.t('play.sameName');
    return this.choices().round || this.playable().length ? undefined : this.t('play.noGames');
  });

  protected choose(change: Partial<TableChoices>): void {
    this.choices.update((choices) => ({ ...choices, ...change }));
  }

  protected rename(side: Side, name: string): void {
    this.choose({ names: { ...this.choices().names, [side]: name } });
  }

  protected own(pack: CardPack, owned: boolean): void {
    const others = this.choices().packs.filter((another) => another !== pack);
    this.choose({ packs: owned ? [...others, pack] : others });
  }

  protected rule(name: RulingName, choice: string): void {
    this.choose({ rulings: { ...this.choices().rulings, [name]: choice } });
  }

  protected start(event: Event): void {
    event.preventDefault();
    this.tried.set(true);
    if (!this.problem()) this.started.emit({ ...this.choices(), names: this.names() });
  }
}
