import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { DeskSchool } from '@plunge/contracts';
import { LANGUAGE_NAMES } from '@plunge/i18n';
import { urlOf } from '../../connection/http';
import { injectTranslator } from '../../ui/language';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';
import { OpenEvent } from '../state/open-event';
import { PhoneAddress } from '../state/phone-address';
import { SignUp } from '../state/sign-up';
import { AddTeamsDialog } from '../teams/add-teams-dialog';
import { AddSchoolsDialog } from './add-schools-dialog';
import { ContactList } from './contact-list';
import { asCsv, emailsOf } from './letters';
import { LinkDialog } from './link-dialog';
import { ReplaceLinksDialog } from './replace-links-dialog';
import { SchoolDialog } from './school-dialog';
import { SchoolLinks } from './school-links';
import { SendButtons } from './send-buttons';

const DOWNLOAD_MS = 60_000;

/** The schools, their coaches, and each one's link. */
@Component({
  selector: 'pc-schools-screen',
  imports: [
    AddSchoolsDialog,
    AddTeamsDialog,
    ContactList,
    LinkDialog,
    Refusal,
    ReplaceLinksDialog,
    RouterLink,
    SchoolDialog,
    SendButtons,
  ],
  providers: [SchoolLinks],
  templateUrl: './schools-screen.html',
  styleUrl: './sign-up.css',
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SchoolsScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly signUp = inject(SignUp);
  protected readonly links = inject(SchoolLinks);
  protected readonly address = inject(PhoneAddress);
  protected readonly languages = LANGUAGE_NAMES;
  protected readonly attempt = new Attempt();

  protected readonly adding = signal(false);
  protected readonly replacing = signal(false);
  protected readonly editing = signal<DeskSchool | undefined>(undefined);
  protected readonly linking = signal<DeskSchool | undefined>(undefined);
  protected readonly uploading = signal<DeskSchool | undefined>(undefined);

  protected readonly unlinked = computed(() =>
    this.signUp.schools().filter(({ id }) => !this.links.linked()?.has(id)),
  );

  protected async makeLinks(next: HTMLElement): Promise<void> {
    if (await this.attempt.run(() => this.links.add(this.unlinked().map(({ name }) => ({ name })))))
      next.focus();
  }

  protected templateUrl(schoolId: string): string {
    return urlOf('GET ~/schools/{schoolId}/template', { eventId: this.event.id(), schoolId });
  }

  protected downloadLinks(): void {
    const header = [
      this.t('roster.school'),
      this.t('sign-up.email'),
      this.t('sign-up.link.private'),
      this.t('sign-up.link.subject'),
      this.t('sign-up.link.message'),
    ];
    const rows = this.signUp.schools().flatMap((school) => {
      const message = this.links.messages().get(school.id);
      if (!message) return [];
      return [[school.name, emailsOf([school]).join(', '), message.link, message.subject, message.body]];
    });
    const href = URL.createObjectURL(new Blob([asCsv([header, ...rows])], { type: 'text/csv' }));
    Object.assign(document.createElement('a'), { href, download: 'coach-links.csv' }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  }
}
