import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { RouterLink, RouterLinkActive } from '@angular/router';
import { allOf, msg } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { LowRatings } from '../awards/low-ratings';
import { OpenEvent } from '../state/open-event';
import { PhoneAddress } from '../state/phone-address';
import { SignUp } from '../state/sign-up';
import { CutOffPhones } from './cut-off-phones';
import { HelpCall } from './help-call';
import { LeftBehind } from './left-behind';

const MAX_CALLS = 4;

/** Calls for help, sheets in doubt, phones that are cut off and coaches' requests, above every screen. */
@Component({
  selector: 'pc-needs-you',
  imports: [CutOffPhones, HelpCall, LeftBehind, LowRatings, RouterLink, RouterLinkActive],
  template: `
    @if (any()) {
      <section class="stack tight" [attr.aria-label]="t('frame.needsYou')">
        @if (address.leftBehind().length) {
          <pc-left-behind />
        } @else if (cutOff()) {
          <pc-cut-off-phones />
        }
        @for (call of calls(); track call.id) {
          <pc-help-call [call]="call" />
        }
        @if (event.calls().length - calls().length; as more) {
          <button type="button" class="button compact" (click)="unfolded.set(true)">
            {{ t('frame.showMore', { more }) }}
          </button>
        }
        <pc-low-ratings />
        @if (doubtful().length) {
          <div class="notice warn row" routerLinkActive #there="routerLinkActive" [hidden]="there.isActive">
            <p class="grow">{{ t(reviewWords()) }}</p>
            <a class="button compact primary" [routerLink]="event.link('review')">{{ t('frame.review') }}</a>
          </div>
        }
        @if (signUp.requests().length; as count) {
          <div class="notice warn row" routerLinkActive #there="routerLinkActive" [hidden]="there.isActive">
            <p class="grow">{{ t('sign-up.notice.requests', { count }) }}</p>
            <a class="button compact primary" [routerLink]="event.link('teams/waiting')">{{
              t('sign-up.notice.answer')
            }}</a>
          </div>
        }
        @if (childNames(); as words) {
          <div class="notice warn row">
            <p class="grow">{{ t(words) }} {{ t('sign-up.notice.aboutToPublish') }}</p>
            <a class="button compact primary" [routerLink]="event.link('teams')">{{
              t('sign-up.notice.rename')
            }}</a>
          </div>
        }
      </section>
    }
  `,
  // It stays in the page while empty, or a screen reader would not hear the first call arrive.
  host: { 'aria-live': 'polite', '[class.screen-reader]': '!any()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NeedsYou {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly address = inject(PhoneAddress);
  protected readonly signUp = inject(SignUp);
  protected readonly unfolded = signal(false);
  /** A crowd of calls must not push the screen away. Those not yet seen go first, and one for an adult always shows. */
  protected readonly calls = computed(() => {
    const calls = this.event.calls();
    const first = calls
      .toSorted((one, other) => Number(one.state === 'seen') - Number(other.state === 'seen'))
      .slice(0, MAX_CALLS);
    return calls.filter((call) => this.unfolded() || call.kind === 'need-adult' || first.includes(call));
  });
  protected readonly doubtful = computed(() => [...this.event.inReview(), ...this.event.strays()]);
  protected readonly cutOff = computed(
    () =>
      this.address.gone() &&
      this.event
        .matches()
        .some(({ roundId, b, result }) => b !== null && !result && this.event.round(roundId)?.published),
  );
  /** Only once there is a draft, since publishing that makes every name public. */
  protected readonly childNames = computed(() => {
    const hasDraft = this.event
      .divisions()
      .some(({ stages }) => stages.some(({ rounds }) => rounds.length > 0));
    return hasDraft ? this.signUp.childNames() : undefined;
  });
  protected readonly any = computed(
    () =>
      this.signUp.requests().length > 0 ||
      this.childNames() !== undefined ||
      this.cutOff() ||
      this.address.leftBehind().length > 0 ||
      this.event.calls().length + this.doubtful().length + this.event.ratingAlerts().low.length > 0,
  );

  protected readonly reviewWords = computed(() => {
    const tables = [
      ...new Set(this.doubtful().flatMap(({ tableId }) => this.event.tableNumber(tableId) ?? [])),
    ];
    return msg('frame.inReview', {
      count: this.doubtful().length,
      tableCount: tables.length,
      tables: allOf(tables, 8),
    });
  });
}
