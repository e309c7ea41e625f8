import { computed, effect, inject, Injectable, linkedSignal, signal, untracked } from '@angular/core';
import type { AddedSchools, DeskSchool, NewSchool } from '@plunge/contracts';
import { LANGUAGES, type Translator } from '@plunge/i18n';
import { injectTranslator, loadLanguage, translatorInto } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { PhoneAddress } from '../state/phone-address';
import { SignUp, type NewLink } from '../state/sign-up';
import { emailsOf, invitation, mailto, reminder, type Occasion } from './letters';

/** The most that the server takes in one list. */
const AT_ONCE = 500;

/** A new link's message, in its school's language. */
export interface LinkMessage extends Pick<NewLink, 'used'> {
  link: string;
  subject: string;
  body: string;
  language: string;
  mailto: string;
}

/** Makes and ends schools' links, and words the messages that carry them. */
@Injectable()
export class SchoolLinks {
  private readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  private readonly signUp = inject(SignUp);
  private readonly address = inject(PhoneAddress);
  private readonly translators = new Map(LANGUAGES.map((each) => [each, translatorInto(() => each)]));

  private readonly fetched = this.event.fetched('GET ~/school-links', () => ({}));
  /** Undefined until the server has answered. */
  readonly linked = linkedSignal<ReadonlySet<string> | undefined>(() => {
    const answer = this.fetched();
    return answer && new Set(answer.schoolIds);
  });
  /** Of the links that work. Another desk may have replaced one that this page made. */
  private readonly marks = linkedSignal<ReadonlySet<string>>(() => new Set(this.fetched()?.marks));
  readonly onLaptop = computed(() => this.address.known() && this.address.system() !== 'hosted');
  readonly languageFailed = signal(false);

  private readonly occasion = computed((): Occasion => {
    const { name = '', date = null, place = null, contact = null } = this.event.details() ?? {};
    const deadline = this.signUp.view()?.deadline ?? null;
    return { name, date, place, contact, deadline, timeZone: this.event.timeZone() };
  });

  /** By school. */
  readonly messages = computed(() => {
    const origin = this.address.current() ?? location.origin;
    const messages = new Map<string, LinkMessage>();
    for (const school of this.signUp.schools()) {
      const made = this.signUp.newLinks().get(school.id);
      if (!made || !this.marks().has(made.mark)) continue;
      const t = this.translatorFor(school);
      const link = `${origin}/coach#${made.token}`;
      const letter = invitation(this.occasion(), school, link, this.onLaptop());
      const text = { subject: t(letter.subject), body: t(letter.body) };
      const address = mailto({ to: emailsOf([school]), ...text });
      messages.set(school.id, { ...text, link, used: made.used, language: t.language(), mailto: address });
    }
    return messages;
  });

  constructor() {
    effect(() => {
      const wanted = new Set(this.signUp.schools().flatMap(({ language }) => language ?? []));
      const missing = [...wanted].filter((each) => this.translators.get(each)?.language() !== each);
      this.languageFailed.set(false);
      untracked(() => Promise.all(missing.map(loadLanguage))).catch(() => this.languageFailed.set(true));
    });
  }

  /** One email to all of them, in each of their languages, with the addresses hidden from one another. */
  reminderTo(schools: readonly DeskSchool[]): string {
    const { subject, body } = reminder(this.occasion());
    const translators = schools.map((school) => this.translatorFor(school));
    const inEach = (text: typeof body): string[] => [...new Set(translators.map((t) => t(text)))];
    return mailto({
      bcc: emailsOf(schools),
      subject: inEach(subject).join(' / '),
      body: inEach(body).join('\n\n---\n\n'),
    });
  }

  /** Adds those that are new, and makes a link for each that has none. */
  async add(schools: readonly NewSchool[]): Promise<void> {
    for (let from = 0; from < schools.length; from += AT_ONCE) {
      const body = { schools: schools.slice(from, from + AT_ONCE) };
      const added = await this.event.ask('POST ~/schools/list', { body });
      for (const school of added.schools) this.keep(school);
    }
  }

  async replace(schools: readonly DeskSchool[]): Promise<void> {
    for (const { id: schoolId } of schools)
      this.keep(await this.event.ask('POST ~/schools/{schoolId}/link', { schoolId }));
  }

  async end(schoolId: string): Promise<void> {
    await this.event.ask('DELETE ~/schools/{schoolId}/link', { schoolId });
    this.linked.update((ids) => new Set([...(ids ?? [])].filter((id) => id !== schoolId)));
    this.signUp.newLinks.update((links) => new Map([...links].filter(([id]) => id !== schoolId)));
  }

  noteUse(schoolId: string, used: NewLink['used']): void {
    const made = this.signUp.newLinks().get(schoolId);
    if (made) this.signUp.newLinks.update((links) => new Map(links).set(schoolId, { ...made, used }));
  }

  private keep({ id, token, mark }: Omit<AddedSchools['schools'][number], 'name'>): void {
    this.linked.update((ids) => new Set(ids).add(id));
    if (!token || !mark) return;
    this.marks.update((marks) => new Set(marks).add(mark));
    this.signUp.newLinks.update((links) => new Map(links).set(id, { token, mark }));
  }

  private translatorFor({ language }: DeskSchool): Translator {
    return (language && this.translators.get(language)) ?? this.t;
  }
}
