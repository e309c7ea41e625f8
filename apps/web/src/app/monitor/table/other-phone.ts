import { ChangeDetectionStrategy, Component, computed, input, output, signal } from '@angular/core';
import type { MatchResult } from '@plunge/contracts';
import { other } from '@plunge/rules';
import { hasMorePlay, tally, type Sheet } from '@plunge/scoresheet';
import { GamesSoFar } from '../../scoring/match/games-so-far';
import { ScoreBoard } from '../../scoring/match/score-board';
import { injectTranslator } from '../../ui/language';
import type { StoredSheet } from '../storage/stored-sheet';
import { teamNames } from '../match/table-matches';

/** A match that another phone is scoring: its score, what this phone had entered, and a way to take it over. */
@Component({
  selector: 'pc-other-phone',
  imports: [GamesSoFar, ScoreBoard],
  template: `
    <pc-score-board [names]="names()" [points]="points()" [left]="left()" />
    @if (asking()) {
      @if (choices(); as choices) {
        <h2>{{ t('monitor.listsDiffer') }}</h2>
        @for (choice of choices; track choice.list) {
          <button type="button" class="button large" (click)="taken.emit({ list: choice.list })">
            <span
              >{{ t(choice.words) }} <br /><span class="small">{{ choice.score }}</span></span
            >
          </button>
        }
      } @else {
        <h2>{{ t('monitor.anyMissed') }}</h2>
        <button type="button" class="button primary large" (click)="taken.emit({})">
          {{ t('monitor.noneMissed') }}
        </button>
        <button type="button" class="button" (click)="taken.emit({ missedGames: true })">
          {{ t('monitor.someMissed') }}
        </button>
      }
      <button type="button" class="button quiet" (click)="asking.set(false)">
        {{ t('monitor.leaveIt') }}
      </button>
    } @else {
      <h2>{{ t(theirs().submitted ? 'monitor.otherSubmitted' : 'monitor.otherScoring') }}</h2>
      <p>
        @if (theirs().submitted) {
          {{ t('monitor.resultStands') }}
        } @else {
          {{ t('monitor.onePhone') }}
        }
      </p>
      <button
        type="button"
        class="button large"
        [class.primary]="!theirs().submitted"
        (click)="asking.set(true)"
      >
        {{ own() ? t('monitor.takeBack') : t('monitor.takeOver') }}
      </button>
    }
    <section class="card slim" aria-labelledby="desk-games">
      <h3 class="eyebrow" id="desk-games">{{ t('monitor.desksList') }}</h3>
      @if (theirs().games.length > 0) {
        <pc-games-so-far [games]="theirs().games" [names]="names()" [left]="left()" [amendable]="false" />
      } @else {
        <p>{{ t('monitor.noGames') }}</p>
      }
    </section>
    @if (ownGames().length > 0) {
      <section class="card slim" aria-labelledby="own-games">
        <h3 class="eyebrow" id="own-games">{{ t('monitor.ownList') }}</h3>
        <pc-games-so-far [games]="ownGames()" [names]="names()" [left]="left()" [amendable]="false" />
      </section>
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OtherPhone {
  protected readonly t = injectTranslator();
  readonly rival = input.required<Sheet>();
  readonly own = input.required<StoredSheet | undefined>();
  readonly result = input<MatchResult | null>();
  readonly taken = output<{ list?: 'own' | 'desk'; missedGames?: boolean }>();

  protected readonly asking = signal(false);
  protected readonly names = computed(() => teamNames(this.rival()));
  protected readonly left = computed(() => this.own()?.left ?? 'a');
  protected readonly theirs = computed(() => tally(this.rival()));
  /** The sheet may have a change that waits in review. */
  protected readonly points = computed(() => {
    const result = this.result();
    return result?.kind === 'played' ? result.points : this.theirs().points;
  });
  protected readonly ownGames = computed(() => {
    const own = this.own();
    return own ? tally(own.sheet).games : [];
  });

  /** Both lists, if this phone has play that the desk's lacks. */
  protected readonly choices = computed(() => {
    const own = this.own()?.sheet;
    if (!own || !hasMorePlay(own, this.rival())) return undefined;
    const score = (sheet: Sheet): string => {
      const { points, games } = tally(sheet);
      const left = this.left();
      return this.t('monitor.scoreAfter', {
        left: points[left],
        right: points[other(left)],
        count: games.length,
      });
    };
    return [
      { list: 'own', words: 'monitor.fromOwn', score: score(own) },
      { list: 'desk', words: 'monitor.fromDesk', score: score(this.rival()) },
    ] as const;
  });
}
