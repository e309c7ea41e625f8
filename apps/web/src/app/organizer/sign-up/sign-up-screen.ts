import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { msg } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { SignUp } from '../state/sign-up';
import { CoachChanges } from './coach-changes';
import { ContactList } from './contact-list';
import { deadlineWords, emailsOf } from './letters';
import { PublishListDialog } from './publish-list-dialog';
import { SchoolLinks } from './school-links';
import { SignUpTotals } from './sign-up-totals';

/** How sign-up stands: what is new, who has not answered, the totals, and the names that are not public yet. */
@Component({
  selector: 'pc-sign-up-screen',
  imports: [CoachChanges, ContactList, PublishListDialog, RouterLink, SignUpTotals],
  providers: [SchoolLinks],
  templateUrl: './sign-up-screen.html',
  styleUrl: './sign-up.css',
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SignUpScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly signUp = inject(SignUp);
  protected readonly links = inject(SchoolLinks);
  protected readonly publishing = signal(false);

  protected readonly state = computed(() => {
    const { started = false, deadline = null } = this.signUp.view() ?? {};
    if (started) return msg('sign-up.started');
    if (deadline === null) return msg('sign-up.noDeadline');
    const when = deadlineWords(deadline, this.event.timeZone());
    return msg(deadline > Date.now() ? 'sign-up.openUntil' : 'sign-up.closedAt', { when });
  });
  protected readonly silent = computed(() =>
    this.signUp.schools().filter(({ answeredAt }) => answeredAt === null),
  );
  /** A reminder is no use to a school that has no link. */
  protected readonly reminder = computed(() => {
    const schools = this.silent().filter(({ id }) => this.links.linked()?.has(id));
    return emailsOf(schools).length > 0 ? this.links.reminderTo(schools) : undefined;
  });
}
