import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { PublicAward, PublicEventView } from '@plunge/contracts';
import { fittingSize } from '../../ui/fit-text';
import { injectTranslator } from '../../ui/language';
import { Medal } from '../../ui/medal';
import { optionalMessage } from '../../ui/optional-message';
import type { WinnerCard } from './card-pages';
import { Confetti } from './confetti';
import { WinnerCards } from './winner-cards';

interface Scene {
  /** A new key replays the scene's opening animation. */
  key: string;
  award?: PublicAward;
  above: string;
  title: string;
  below: string;
  cards: WinnerCard[];
}

/** The whole screen, for as long as a ceremony runs. Lengths are in `--u`: the stage is 133 by 100 of them, or wider. */
@Component({
  selector: 'pc-ceremony-view',
  imports: [Confetti, Medal, WinnerCards],
  template: `
    <div class="rays"></div>
    <section [attr.aria-label]="t('projector.ceremony')" aria-live="polite">
      @for (scene of scenes(); track scene.key) {
        <div class="scene" [class.won]="scene.cards.length > 0">
          <header>
            <div class="medal"><pc-medal [kind]="scene.award?.kind" [place]="scene.award?.place" /></div>
            <div>
              <p class="above" [style.--size]="sizes().above">{{ scene.above }}</p>
              <h1 [style.--size]="sizes().title">{{ scene.title }}</h1>
            </div>
          </header>
          @if (scene.cards.length > 0) {
            <pc-winner-cards [cards]="scene.cards" />
            <pc-confetti />
          } @else {
            <p class="below">{{ scene.below }}</p>
          }
        </div>
      }
    </section>
  `,
  styleUrl: './ceremony-view.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CeremonyView {
  protected readonly t = injectTranslator();
  readonly event = input.required<PublicEventView>();

  private readonly scene = computed((): Scene => {
    const { name, ceremony, awards, divisions } = this.event();
    const divisionOf = (award: PublicAward): string | undefined => {
      const division = optionalMessage(award, 'division');
      return division && divisions.length > 1 ? this.t(division) : undefined;
    };
    if (ceremony?.show === 'award') {
      const { award } = ceremony;
      return {
        key: JSON.stringify([award.title, award.division, award.winners.length > 0]),
        award,
        above: divisionOf(award) ?? name,
        title: this.t.field(award, 'title'),
        below: this.t('projector.goesTo'),
        cards: award.winners.map((winner) => ({ name: winner.name, caption: winner.schools.join(' · ') })),
      };
    }
    if (ceremony?.show !== 'closing')
      return {
        key: 'opening',
        above: name,
        title: this.t('projector.awards'),
        below: this.t('projector.wellPlayed'),
        cards: [],
      };
    const cards = awards.flatMap((award) =>
      award.winners.map((winner) => ({
        name: winner.name,
        caption: [this.t.field(award, 'title'), divisionOf(award)].filter(Boolean).join(' · '),
      })),
    );
    return {
      key: 'closing',
      above: name,
      title: this.t('projector.congratulations'),
      below: this.t('projector.thanks'),
      cards,
    };
  });
  protected readonly scenes = computed(() => [this.scene()]);
  protected readonly sizes = computed(() => {
    const { above, title, cards } = this.scene();
    const [width, height, largest] = cards.length > 0 ? [100, 14, 9] : [122, 27, 14];
    return {
      above: fittingSize(above, { width, height: 7, largest: 4.5 }),
      title: fittingSize(title, { width, height, largest }),
    };
  });
}
