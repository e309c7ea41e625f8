import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { type Message } from '@plunge/i18n';
import { fittingSize } from '../ui/fit-text';
import { injectTranslator } from '../ui/language';
import { Medal } from '../ui/medal';
import { shownCompliment } from '../ui/ready-compliments';
import type { Certificate } from './certificates';
import { Ornament } from './ornament';

export type PaperSize = 'letter' | 'a4';

const SHAPES: Record<PaperSize, number> = { letter: 11 / 8.5, a4: 297 / 210 };

/** One sheet. Lengths are hundredths of its height, so that the preview is the printout made smaller. */
@Component({
  selector: 'pc-certificate-page',
  imports: [Medal, Ornament],
  template: `
    @let it = words();
    @let size = sizes();
    <div class="place">
      <div class="sheet">
        <pc-ornament [shape]="shape()" />
        <div class="words">
          <p class="event" [style.--size]="size.event">{{ event() }}</p>
          <p class="display title" [style.--size]="size.title">{{ it.title }}</p>
          <p class="plain">{{ t('certificate.presentedTo') }}</p>
          <p class="display recipient" [style.--size]="size.name">{{ it.name }}</p>
          <p class="about" [style.--size]="size.about">{{ it.about }}</p>
          <p class="plain">{{ it.citation }}</p>
          @if (it.compliment) {
            <p class="compliment" [style.--size]="size.compliment"><q [textContent]="it.compliment"></q></p>
          }
        </div>
        <div class="foot" [class.with-logo]="logo()">
          <p>
            <span class="display">{{ t(date()) }}</span>{{ t('certificate.date') }}
          </p>
          @if (logo(); as logo) {
            <img [src]="logo" [alt]="t('about.logo')" />
          }
          <pc-medal [kind]="it.kind" [place]="it.place" />
          <p [style.--size]="size.signer"><span></span>{{ signer() ?? t('certificate.organizer') }}</p>
        </div>
      </div>
    </div>
  `,
  styleUrl: './certificate-page.css',
  host: {
    role: 'article',
    '[attr.aria-label]': 'label()',
    '[style.--shape]': 'shape()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CertificatePage {
  readonly certificate = input.required<Certificate>();
  readonly event = input.required<string>();
  readonly date = input.required<Message>();
  readonly logo = input<string>();
  readonly signer = input<string | null>();
  readonly paper = input.required<PaperSize>();

  protected readonly t = injectTranslator();
  protected readonly words = computed(() => {
    const { t } = this;
    const { title, citation, compliment, ...rest } = this.certificate();
    return {
      ...rest,
      title: t(title),
      citation: t(citation),
      compliment: compliment && shownCompliment(compliment, t),
    };
  });
  protected readonly label = computed(() => `${this.words().title}: ${this.words().name}`);
  protected readonly shape = computed(() => SHAPES[this.paper()]);
  protected readonly sizes = computed(() => {
    const { title, name, about, compliment } = this.words();
    const fit = (text: string, height: number, largest: number): number =>
      fittingSize(text, { width: 100 * this.shape() - 24, height, largest });
    return {
      event: fit(this.event(), 4.5, 3),
      title: fit(title, 9, 7.4),
      name: fit(name, compliment ? 13.5 : 19, 11),
      about: fit(about, compliment ? 5.5 : 9, 3),
      compliment: fit(compliment ?? '', 10.5, 3.4),
      signer: fittingSize(this.signer() ?? '', { width: 34, height: 5, largest: 2 }),
    };
  });
}
