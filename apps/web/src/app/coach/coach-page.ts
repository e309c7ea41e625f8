import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  signal,
  untracked,
  ViewEncapsulation,
} from '@angular/core';
import { EventAbout } from '../connection/event-about';
import { injectFocus } from '../ui/focus';
import { imposeLanguage, injectTranslator, LANGUAGE_KEY } from '../ui/language';
import { LanguageSwitch } from '../ui/language-switch';
import { longDate } from '../ui/long-date';
import { SingleClick } from '../ui/single-click';
import { hasPlace } from './entry-words';
import { EventDay } from './event-day';
import { MonitorList } from './monitor-list';
import { OwnPacket } from './own-packet';
import { PracticeLinks } from './practice-links';
import { RequestList } from './request-list';
import { SchoolLink } from './school-link';
import { SignUpState } from './sign-up-state';
import { TeamList } from './team-list';

function hasChosenLanguage(): boolean {
  try {
    return localStorage.getItem(LANGUAGE_KEY) !== null;
  } catch {
    return false;
  }
}

/** `/coach#token`: one school's entry, with no sign-in. */
@Component({
  selector: 'pc-coach-page',
  imports: [
    EventAbout,
    EventDay,
    LanguageSwitch,
    MonitorList,
    OwnPacket,
    PracticeLinks,
    RequestList,
    SignUpState,
    TeamList,
  ],
  templateUrl: './coach-page.html',
  styleUrl: './coach.css',
  encapsulation: ViewEncapsulation.None,
  hostDirectives: [SingleClick],
  host: {
    '(window:hashchange)': 'link.open()',
    '(window:online)': 'link.refreshIfShown()',
    '(document:visibilitychange)': 'link.refreshIfShown()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CoachPage {
  protected readonly t = injectTranslator();
  protected readonly link = inject(SchoolLink);
  protected readonly longDate = longDate;
  protected readonly showsPacket = signal(false);
  private readonly focus = injectFocus();

  /** An event with no date may be today, so it offers check-in too, further down. */
  protected readonly day = computed(() => {
    const view = this.link.view();
    if (!view?.teams.some(hasPlace) || view.finished) return undefined;
    if (view.state === 'started') return 'today';
    if (!view.checkInOpen) return 'later';
    return view.event.details.date ? 'today' : 'unknown';
  });

  constructor() {
    effect(() => (document.title = `${this.t('coach.title')} · Plunge Console`));
    // The page opens in the language of the message that carried its link, until the coach chooses one.
    const language = computed(() => this.link.view()?.school.language);
    effect(() => {
      const wanted = language();
      if (wanted && !hasChosenLanguage()) untracked(() => imposeLanguage(wanted)).catch(() => undefined);
    });
    this.link.open();
  }

  protected showPacket(shown: boolean): void {
    this.showsPacket.set(shown);
    this.focus(shown ? '#own-packet' : '#open-packet');
  }
}
