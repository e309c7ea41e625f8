import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { msg, type Message } from '@plunge/i18n';
import { injectTranslator } from '../../../ui/language';
import { OpenEvent } from '../../state/open-event';
import { OpenMatch } from '../../results/match/open-match';
import { Attempt } from '../../controls/attempt';
import { Refusal } from '../../controls/refusal';
import { CONCERN_KINDS, type Concern, type ConcernKind } from './concerns';

/** However bad the round, the list stays a few lines long. */
const MAX_SHOWN = 8;

const WORDS: Record<ConcernKind, { title: Message; advice: Message; tone: string }> = {
  'holding-up': { title: msg('round.holdingUp'), advice: msg('round.holdingUpAdvice'), tone: 'warn' },
  'not-started': {
    title: msg('round.notStarted'),
    advice: msg('round.notStartedAdvice'),
    tone: 'warn',
  },
  quiet: {
    title: msg('round.quiet'),
    advice: msg('round.quietAdvice'),
    tone: '',
  },
  'late-entry': { title: msg('round.lateEntry'), advice: msg('round.lateEntryAdvice'), tone: '' },
  'paper-due': { title: msg('round.paperDue'), advice: msg('round.paperDueAdvice'), tone: 'plain' },
  'no-phone': {
    title: msg('round.noPhone'),
    advice: msg('round.noPhoneAdvice'),
    tone: 'plain',
  },
};

/** One line for each kind of trouble, with the tables that have had it longest. */
@Component({
  selector: 'pc-concern-list',
  imports: [Refusal, RouterLink],
  template: `
    @for (line of lines(); track line.kind) {
      <div class="notice row" role="group" [class]="line.tone" [attr.aria-label]="t(line.title)">
        <p class="what">
          <strong>{{ t('round.concern', { title: line.title, count: line.all.length }) }}</strong>
          <span class="small">{{ t(line.advice) }}</span>
        </p>
        <div class="row tight tables">
          @for (concern of line.shown; track concern.match.id) {
            <button
              type="button"
              class="button compact"
              aria-haspopup="dialog"
              (click)="openMatch.open(concern.match)"
            >
              <span class="screen-reader">{{ t('round.openTable') }}</span>&ngsp;<b class="display">{{
                event.tableNumber(concern.match.tableId)
              }}</b
              >&ngsp;
              @if (concern.minutes) {
                <span class="soft">{{ t('schedule.minutesShort', { minutes: concern.minutes }) }}</span>
              }
            </button>
          }
          @if (line.hidden) {
            <button type="button" class="button compact quiet" (click)="unfolded.set(line.kind)">
              {{ t('common.more', { count: line.hidden }) }}
            </button>
          }
        </div>
        @if (line.kind === 'late-entry') {
          <button
            type="button"
            class="button compact"
            [attr.aria-disabled]="attempt.busy()"
            (click)="accept(line.all)"
          >
            {{ t('round.letCount', { count: line.all.length }) }}
          </button>
          <pc-refusal [of]="attempt" />
        } @else if (line.kind === 'paper-due') {
          @if (event.details()?.siteAddress) {
            <a class="button compact primary" [routerLink]="event.link('round/scan')">{{
              t('frame.screen.scan')
            }}</a>
          }
          <a class="button compact primary" [routerLink]="event.link('round/paper')">{{
            t('round.enterThem')
          }}</a>
        }
      </div>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    .what {
      flex: 0 1 23rem;
    }
    .what span {
      display: block;
    }
    .tables {
      flex: 1 1 14rem;
    }
    .tables .button {
      min-width: 2.5rem;
    }
    .soft {
      padding-left: 0.45rem;
      border-left: 1px solid var(--line-strong);
      font-size: 0.8rem;
      font-weight: 400;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ConcernList {
  readonly concerns = input.required<readonly Concern[]>();

  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  protected readonly unfolded = signal<ConcernKind | undefined>(undefined);
  protected readonly openMatch = inject(OpenMatch);

  protected readonly lines = computed(() =>
    CONCERN_KINDS.flatMap((kind) => {
      const all = this.concerns()
        .filter((concern) => concern.kind === kind)
        .sort((one, other) => (other.minutes ?? 0) - (one.minutes ?? 0));
      const shown = this.unfolded() === kind ? all : all.slice(0, MAX_SHOWN);

      return all.length > 0 ? { kind, ...WORDS[kind], all, shown, hidden: all.length - shown.length } : [];
    }),
  );

  protected accept(concerns: readonly Concern[]): void {
    void this.attempt.run(async () => {
      for (const { match } of concerns)
        await this.event.ask('POST ~/matches/{matchId}/accept-late-entry', { matchId: match.id });
    });
  }
}
