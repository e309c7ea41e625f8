import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  Injector,
  signal,
} from '@angular/core';
import { FormsModule } from '@angular/forms';
import type { Announcement, NewAnnouncement, Translations } from '@plunge/contracts';
import { LANGUAGES, msg, timeOfDay, type Language, type Message } from '@plunge/i18n';
import { versionsOf } from '../../ui/announcement-text';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';
import { languageName } from '../controls/language-name';

@Component({
  selector: 'pc-announcements-screen',
  imports: [FormsModule, Refusal],
  template: `
    <h1>{{ t('frame.screen.announcements') }}</h1>
    <div class="halves">
      <form class="card stack" ngNativeValidate (ngSubmit)="send()">
        <label class="field"
          ><span>{{ t('show.message') }}</span
          ><input
            name="text"
            required
            maxlength="280"
            autocomplete="off"
            [placeholder]="t('show.messageExample')"
            [(ngModel)]="text"
        /></label>
        @for (language of added(); track language) {
          <label class="field">
            <span>{{ t('show.messageIn', { language: languageName(language, t) }) }}</span>
            <input
              #box
              maxlength="280"
              autocomplete="off"
              [lang]="language"
              [value]="translations()[language] ?? ''"
              (input)="translate(language, box.value)"
            />
            @if ($last) {
              <small>{{ t('show.translationHelp') }}</small>
            }
          </label>
        }
        @if (addable().length > 0) {
          <div class="row">
            @for (language of addable(); track language) {
              <button type="button" class="button compact" (click)="add(language)">
                {{ t('show.addLanguage', { language: languageName(language, t) }) }}
              </button>
            }
          </div>
        }
        <fieldset>
          <legend>{{ t('show.audience') }}</legend>
          <label class="choice"
            ><input type="radio" name="audience" value="monitors" [(ngModel)]="audience" />{{
              t('show.monitors')
            }}</label
          >
          <label class="choice"
            ><input type="radio" name="audience" value="everyone" [(ngModel)]="audience" />{{
              t('show.everyone')
            }}</label
          >
        </fieldset>
        <pc-refusal [of]="sending" />
        <div class="row">
          <button class="button primary" [attr.aria-disabled]="sending.busy()">{{ t('show.send') }}</button>
        </div>
      </form>
      <section class="stack tight" [attr.aria-label]="t('show.showing')">
        <pc-refusal [of]="removing" />
        @for (announcement of event.announcements(); track announcement.id) {
          <div class="notice row">
            <div class="grow">
              <div [id]="announcement.id">
                @for (version of versionsOf(announcement, t.language()); track $index) {
                  <p [attr.lang]="version.language">{{ version.text }}</p>
                }
              </div>
              <p class="soft small">{{ t(sentTo(announcement)) }}</p>
            </div>
            <button
              type="button"
              class="button compact"
              [attr.aria-describedby]="announcement.id"
              [attr.aria-disabled]="removing.busy()"
              (click)="takeDown(announcement.id)"
            >
              {{ t('show.takeDown') }}
            </button>
          </div>
        } @empty {
          <p class="empty">{{ t('show.noAnnouncements') }}</p>
        }
      </section>
    </div>
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AnnouncementsScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly injector = inject(Injector);
  protected readonly languageName = languageName;
  protected readonly versionsOf = versionsOf;
  protected readonly text = signal('');
  protected readonly translations = signal<Translations>({});
  /** The languages that have a box. They keep it for the next announcement. */
  protected readonly added = signal<readonly Language[]>([]);
  /** The first box is taken to be in the desk's own language. */
  protected readonly addable = computed(() =>
    LANGUAGES.filter((language) => language !== this.t.language() && !this.added().includes(language)),
  );
  protected readonly audience = signal<NewAnnouncement['audience']>('monitors');
  protected readonly sending = new Attempt();
  protected readonly removing = new Attempt();

  protected sentTo({ audience, at }: Announcement): Message {
    return msg('show.sentTo', { audience, time: timeOfDay(at, this.event.timeZone()) });
  }

  protected add(language: Language): void {
    this.added.update((added) => [...added, language]);
    afterNextRender(() => this.host.querySelector<HTMLElement>(`input[lang='${language}']`)?.focus(), {
      injector: this.injector,
    });
  }

  protected translate(language: Language, text: string): void {
    this.translations.update((all) => ({ ...all, [language]: text }));
  }

  protected async send(): Promise<void> {
    const translations = Object.fromEntries(
      Object.entries(this.translations()).filter(([, text]) => text.trim()),
    );
    const announcement: NewAnnouncement = { text: this.text(), translations, audience: this.audience() };
    if (!(await this.sending.run(() => this.event.ask('POST ~/announcements', { body: announcement }))))
      return;
    this.text.set('');
    this.translations.set({});
  }

  protected takeDown(id: string): void {
    void this.removing.run(() =>
      this.event.ask('DELETE ~/announcements/{announcementId}', { announcementId: id }),
    );
  }
}
