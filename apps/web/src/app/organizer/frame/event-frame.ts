import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink, RouterLinkActive, RouterOutlet } from '@angular/router';
import { saidBy } from '../../connection/http';
import { injectTranslator } from '../../ui/language';
import { NeedsYou } from './needs-you';
import { ClockGroups } from '../state/clock-groups';
import { ClockNotices } from './clock-notices';
import { LastAction } from '../history/last-action';
import { PastActions } from '../history/past-actions';
import { TypedSheets } from '../results/paper-entry/typed-sheets';
import { PlanNotice } from '../schedule/plan-notice';
import { RehearsalBanner } from '../rehearsal/rehearsal-banner';
import { SECTIONS } from '../state/screens';
import { BracketQuestions } from '../round/stages/bracket-questions';
import { OpenEvent } from '../state/open-event';
import { PhoneAddress } from '../state/phone-address';
import { SignUp } from '../state/sign-up';
import { SectionTabs } from './section-tabs';
import { SecondFolderNotice } from '../starter/second-folder-notice';

/** What every screen of an event shares: the way to the others, and whatever needs a person. */
@Component({
  selector: 'pc-event-frame',
  imports: [
    BracketQuestions,
    ClockNotices,
    LastAction,
    NeedsYou,
    PlanNotice,
    RehearsalBanner,
    RouterLink,
    RouterLinkActive,
    RouterOutlet,
    SecondFolderNotice,
    SectionTabs,
  ],
  providers: [ClockGroups, OpenEvent, PastActions, PhoneAddress, SignUp, TypedSheets],
  templateUrl: './event-frame.html',
  styleUrl: './event-frame.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EventFrame {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly address = inject(PhoneAddress);
  private readonly signUp = inject(SignUp);
  protected readonly sections = SECTIONS;
  protected readonly saidBy = saidBy;

  protected readonly waiting = computed(
    () =>
      this.event.calls().length +
      this.event.inReview().length +
      this.event.strays().length +
      this.signUp.requests().length,
  );

  /** The keyboard goes on from the top of a new screen, and not from the link that led to it. */
  protected enter(main: HTMLElement): void {
    if (!main.contains(document.activeElement)) main.focus({ preventScroll: true });
  }

  protected showNeeds(main: HTMLElement): void {
    main.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }
}
