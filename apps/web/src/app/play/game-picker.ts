import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import {
  packNames,
  findRuleSet,
  fullName,
  GAME_KINDS,
  hasFirstTeam,
  kindName,
  kindOf,
  playableWith,
  suggestNext,
  atLevel,
  type RuleSet,
} from '@plunge/rules';
import type { EndedGame } from '@plunge/scoresheet';
import { injectTranslator } from '../ui/language';
import type { TableChoices } from './table-match';

/** Suggests the next game, and offers every other that the family has the cards for. */
@Component({
  selector: 'pc-game-picker',
  template: `
    @if (suggestion(); as next) {
      <div class="card stack">
        <div>
          <p class="eyebrow">
            {{ t('play.gameNumber', { number: games().length + 1, kind: kindName(kindOf(next)) }) }}
          </p>
          <h2>{{ t(fullName(next)) }}</h2>
        </div>
        <p>{{ t('play.youNeed', { cards: packNames(next.packs) }) }}</p>
        @if (hasFirstTeam(next)) {
          <p class="name">
            @let words = t.parts('play.goesFirst', { team: firstTeam() });
            {{ words[0] }}<b>{{ words[1] }}</b
            >{{ words[2] }}
          </p>
        }
        <button type="button" class="button primary" (click)="picked.emit(next)">
          {{ t('play.playThis') }}
        </button>
      </div>
    }
    <details>
      <summary>{{ t('play.pickAnother') }}</summary>
      <div class="stack">
        @for (group of groups(); track group.kind) {
          <div class="stack tight">
            <h3 class="eyebrow">{{ t(kindName(group.kind)) }}</h3>
            <div class="columns tight">
              @for (ruleSet of group.ruleSets; track ruleSet.id) {
                <button type="button" class="button" (click)="picked.emit(ruleSet)">
                  {{ t(fullName(ruleSet)) }}
                </button>
              }
            </div>
          </div>
        }
      </div>
    </details>
  `,
  styles: `
    :host {
      --column: 15rem;
      --gap: 0.6rem;
    }
    summary {
      padding-block: 0.8rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GamePicker {
  readonly choices = input.required<TableChoices>();
  readonly games = input.required<readonly EndedGame[]>();
  readonly firstTeam = input.required<string>();
  readonly picked = output<RuleSet>();

  protected readonly t = injectTranslator();
  protected readonly fullName = fullName;
  protected readonly hasFirstTeam = hasFirstTeam;
  protected readonly kindName = kindName;
  protected readonly kindOf = kindOf;
  protected readonly packNames = packNames;

  private readonly playable = computed(() => playableWith(this.choices().packs));
  protected readonly suggestion = computed(() =>
    suggestNext(
      atLevel(this.playable(), this.choices().starters ? 'starter' : 'full'),
      this.games().flatMap(({ ruleSet }) => findRuleSet(ruleSet) ?? []),
    ),
  );
  protected readonly groups = computed(() =>
    GAME_KINDS.map((kind) => ({
      kind,
      ruleSets: this.playable().filter((ruleSet) => kindOf(ruleSet) === kind),
    })).filter(({ ruleSets }) => ruleSets.length > 0),
  );
}
