import { ChangeDetectionStrategy, Component, computed, inject, input, numberAttribute } from '@angular/core';
import { RouterLink } from '@angular/router';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { OpenMatch } from '../results/match/open-match';
import { ResultDialog } from '../results/match/result-dialog';
import { TableGrid } from '../results/match/table-grid';
import { numberedRound, publishedRounds } from '../state/numbered-round';
import { RoundTrail } from './round-trail';

@Component({
  selector: 'pc-earlier-round-screen',
  imports: [ResultDialog, RoundTrail, RouterLink, TableGrid],
  providers: [OpenMatch],
  template: `
    <pc-round-trail [showing]="number()" />
    <div class="row spread">
      <div class="stack tight grow">
        <h1>{{ t('common.round', { number: number() }) }}</h1>
        <p class="soft">
          {{ published() ? t('round.correctAdvice') : t('round.notPublished') }}
        </p>
      </div>
      <a class="button primary" [routerLink]="event.link('round')">{{ t('round.backToCurrent') }}</a>
    </div>
    @if (matches().length) {
      <pc-table-grid [heading]="t('round.tables')" [matches]="matches()" />
    }
    @if (openMatch.match(); as match) {
      <pc-result-dialog [match]="match" (closed)="openMatch.close()" />
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EarlierRoundScreen {
  readonly number = input.required({ transform: numberAttribute });

  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly openMatch = inject(OpenMatch);
  private readonly rounds = numberedRound('desk/{eventId}/rounds/{roundId}', this.number);

  protected readonly published = computed(() =>
    publishedRounds(this.event.divisions()).some(({ number }) => number === this.number()),
  );
  protected readonly matches = computed(() => this.rounds().flatMap(({ matches }) => matches));
}
