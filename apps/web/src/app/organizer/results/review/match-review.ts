import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import type { DeskMatch, MatchSheets, Settlement } from '@plunge/contracts';
import { msg, type Message } from '@plunge/i18n';
import { exhaustMap, interval, merge, startWith, Subject, switchMap } from 'rxjs';
import type { RequestFailure } from '../../../connection/http';
import { injectTranslator } from '../../../ui/language';
import { ConfirmCorrection, type NamedProposal } from '../corrections/confirm-correction';
import { OpenEvent } from '../../state/open-event';
import { resultWords } from '../match/match-state';
import { Attempt } from '../../controls/attempt';
import { Refusal } from '../../controls/refusal';
import { SheetCard } from './sheet-card';
import { compareSheets } from './sheet-lines';

const REFRESH_MS = 3000;

/** A match in review: its sheets side by side, any of which can be made the one that counts. */
@Component({
  selector: 'pc-match-review',
  imports: [ConfirmCorrection, Refusal, SheetCard],
  template: `
    <h2 class="name">
      {{
        t('results.review.heading', {
          table: event.tableNumber(match().tableId) ?? '',
          round: event.round(match().roundId)?.number ?? '',
          one: names().a,
          other: names().b,
        })
      }}
    </h2>
    @for (message of messages(); track message) {
      <p class="notice warn">{{ message }}</p>
    }
    @if (failure(); as failure) {
      <p class="notice bad row spread" role="alert">
        {{ t(failure) }}
        <button type="button" class="button compact" (click)="refresh$.next()">
          {{ t('results.tryAgain') }}
        </button>
      </p>
    }
    <div class="halves sheets">
      @if (keepable(); as kept) {
        <div class="notice plain stack spread">
          <div class="stack tight">
            <h3>{{ t(kept.heading) }}</h3>
            <p>{{ t(kept.words) }}</p>
          </div>
          <button
            type="button"
            class="button primary"
            [attr.aria-disabled]="attempt.busy()"
            (click)="keepResult()"
          >
            {{ t(kept.button) }}
          </button>
        </div>
      }
      @for (account of accounts(); track account.sheet.id) {
        <pc-sheet-card
          [heading]="t('results.review.sheet', { number: $index + 1 })"
          [account]="account"
          [counting]="account === counting()"
        >
          <button
            type="button"
            class="button primary"
            [attr.aria-disabled]="attempt.busy()"
            (click)="count(account.sheet.id, $index + 1)"
          >
            {{
              t('results.review.countWithScore', {
                number: $index + 1,
                one: account.points.a,
                other: account.points.b,
              })
            }}
          </button>
        </pc-sheet-card>
      }
    </div>
    <pc-refusal [of]="attempt" />
    @if (!deskResult()) {
      <div class="row">
        <button
          type="button"
          class="button compact"
          [attr.aria-disabled]="attempt.busy()"
          (click)="count(null)"
        >
          {{ t('results.review.countNone') }}
        </button>
        <span class="soft small">{{ t('results.review.noneHint') }}</span>
      </div>
    }
    @if (ruling(); as proposal) {
      <pc-confirm-correction [proposal]="proposal" (closed)="ruling.set(undefined)" />
    }
  `,
  styles: `
    .sheets {
      grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
      align-items: stretch;
    }
  `,
  host: { class: 'card stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchReview {
  protected readonly t = injectTranslator();
  readonly match = input.required<DeskMatch>();

  protected readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  protected readonly ruling = signal<NamedProposal | undefined>(undefined);
  protected readonly names = computed(() => ({
    a: this.event.teamName(this.match().a),
    b: this.event.teamName(this.match().b),
  }));
  protected readonly messages = computed(() => [
    ...new Set(this.match().doubts.map((doubt) => this.t.field(doubt, 'message'))),
  ]);
  protected readonly deskResult = computed(() => this.match().result?.source === 'desk');

  /** Every tap at any table brings a new snapshot, but the sheets are fetched again only when this match changes. */
  private readonly version = computed(() => JSON.stringify(this.match()));
  protected readonly refresh$ = new Subject<void>();
  protected readonly failure = signal<Message | undefined>(undefined);
  /** The last answer stays up while the next is fetched, so that no button vanishes under the pointer. */
  protected readonly sheets = signal<MatchSheets | undefined>(undefined);
  protected readonly accounts = computed(() => compareSheets(this.sheets()?.sheets ?? []));

  /** Missing if the desk's result counts, or if the counted sheet has been changed since it was submitted. */
  protected readonly counting = computed(() => {
    const { result, doubts } = this.match();
    const account = this.accounts().find(({ sheet }) => sheet.id === this.sheets()?.countedId);
    if (!account || !result) return account;
    const { sheet, points, submitted } = account;
    const saysIt = result.kind === 'played' && result.points.a === points.a && result.points.b === points.b;
    const isChanged = !saysIt || !submitted || doubts.some(({ sheetId }) => sheetId === sheet.id);
    return this.deskResult() || isChanged ? undefined : account;
  });
  /** The result that stands, where choosing a sheet is not the plain way to keep it. */
  protected readonly keepable = computed(() => {
    const match = this.match();
    if (!match.result) return undefined;
    const words = resultWords(match, this.names());
    if (this.deskResult())
      return { heading: msg('results.review.desk'), words, button: msg('results.review.keepDesk') };
    if (!this.sheets()?.countedId || this.counting()) return undefined;
    return { heading: msg('results.review.asSubmitted'), words, button: msg('results.review.keepSubmitted') };
  });

  constructor() {
    // A rival phone may go on scoring, and the snapshot reports only the sheet that counts.
    const again$ = merge(interval(REFRESH_MS), this.refresh$).pipe(startWith(undefined));
    const fetched$ = again$.pipe(exhaustMap(() => this.fetchSheets()));
    // Angular's `resource` would do this, but would add 2 kB to every page, the monitor's too.
    toObservable(this.version)
      .pipe(
        switchMap(() => fetched$),
        takeUntilDestroyed(),
      )
      .subscribe(({ sheets, failure }) => {
        this.failure.set(failure);
        if (sheets) this.sheets.set(sheets);
      });
  }

  private fetchSheets(): Promise<{ sheets?: MatchSheets; failure?: Message }> {
    return this.event.ask('GET ~/matches/{matchId}/sheets', { matchId: this.match().id }).then(
      (sheets) => ({ sheets }),
      ({ said }: RequestFailure) => ({ failure: said }),
    );
  }

  protected count(sheetId: Settlement['sheetId'], number?: number): void {
    this.ruling.set({
      heading: number ? msg('results.review.count', { number }) : msg('results.review.countNone'),
      route: 'POST ~/matches/{matchId}/review',
      matchId: this.match().id,
      body: { sheetId },
    });
  }

  /** It changes no result, so there is nothing to preview. */
  protected keepResult(): void {
    void this.attempt.run(() =>
      this.event.ask('POST ~/matches/{matchId}/review', {
        matchId: this.match().id,
        body: { sheetId: null, keepResult: true },
      }),
    );
  }
}
