import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { joined } from '@plunge/i18n';
import { ServerTime } from '../../connection/server-time';
import { gameName, outcomeWords } from '../../scoring/match/match-words';
import { ClockFace } from '../../ui/clock-face';
import { injectTranslator } from '../../ui/language';
import { clockMatters } from '../clock-matters';
import { MatchScore } from '../match-score';
import { WatchedEvent } from '../watched-event';
import { roundName, storyOf, whatNext, type Team } from './team-words';

/** Where a team is now: its table, its opponent, the clock, and the score game by game. */
@Component({
  selector: 'pc-team-now',
  imports: [ClockFace, MatchScore],
  template: `
    @if (round(); as round) {
      @if (round.match; as match) {
        <div class="row spread">
          <div>
            <p class="eyebrow">
              {{ t(roundName(round))
              }}{{ (team().current?.waves ?? 1) > 1 ? ' · ' + t('common.wave', { number: match.wave }) : '' }}
            </p>
            <p class="display seat">
              {{ match.table === null ? t('spectator.noTable') : t('common.table', { number: match.table }) }}
            </p>
          </div>
          @if (clock(); as clock) {
            <pc-clock-face [clock]="clock" [now]="time.now()" />
          } @else if (match.state === 'finished') {
            <span class="badge plain">{{ t('spectator.finished') }}</span>
          }
        </div>
        <pc-match-score [match]="match" [attr.aria-live]="inFull() ? 'polite' : null" aria-atomic="true" />
        @if (inFull() && games().length > 0) {
          <ol class="small soft" [attr.aria-label]="t('spectator.games')">
            @for (game of games(); track $index) {
              <li class="name">{{ game }}</li>
            }
          </ol>
        }
      } @else {
        <div>
          <p class="eyebrow">{{ t(roundName(round)) }}</p>
          <p class="display seat">{{ t(storyOf(team(), round)) }}</p>
        </div>
      }
    }
    @if (next(); as next) {
      <p class="soft">{{ t(next) }}</p>
    }
  `,
  styles: `
    .spread {
      flex-wrap: nowrap;
    }
    .seat,
    pc-clock-face {
      font-size: 1.6rem;
    }
    ol {
      padding-left: 1.5rem;
    }
  `,
  host: { class: 'stack tight' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TeamNow {
  protected readonly t = injectTranslator();
  readonly team = input.required<Team>();
  /** On the team's own page it lists the games, and a screen reader hears each new score. */
  readonly inFull = input(false);

  private readonly event = inject(WatchedEvent);
  protected readonly time = inject(ServerTime);
  protected readonly roundName = roundName;
  protected readonly storyOf = storyOf;

  protected readonly round = computed(() => (this.team().current ? this.team().rounds.at(-1) : undefined));
  protected readonly clock = computed(() => {
    const [clock, match] = [this.team().current?.clock, this.round()?.match];
    return clock && match && clockMatters(clock, [match], this.time.now()) ? clock : null;
  });
  protected readonly games = computed(() => {
    const match = this.round()?.match;
    if (!match) return [];
    const names = { a: match.teams.a.name, b: match.teams.b.name };
    return match.games.map(({ ruleSet, outcome }) =>
      this.t(joined([gameName(ruleSet), outcomeWords(outcome, names)], ': ')),
    );
  });
  protected readonly next = computed(() => {
    const day = this.event.view();
    return day && whatNext(this.team(), day, this.time.now());
  });
}
