import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { msg, type Message } from '@plunge/i18n';
import { logoUrl } from '../../../connection/logo-url';
import { injectTranslator } from '../../../ui/language';
import { finder } from '../../../ui/name-search';
import { OpenEvent } from '../../state/open-event';
import { ChoiceGroup, type Choice } from '../../controls/choice-group';
import { EventAwards } from '../event-awards';
import { teamCompliments, unapprovedIn } from '../team-compliments';
import { BATCH } from '../../print/batch';
import { NotReady } from '../../print/not-ready';
import { InPrintLanguage, PrintLanguage } from '../../print/print-language';
import { PrintLanguageChoice } from '../../print/print-language-choice';
import { CertificatePage, type PaperSize } from '../../../certificate/certificate-page';
import { certificateDate, certificatesFor, type CertificateOrder } from '../../../certificate/certificates';
import { printLandscape } from './landscape-pages';

/** A browser that names no region, or Latin America as a whole, is most likely in a US school. */
const USES_LETTER = /^[a-z]+$|-(US|CA|MX|PR|419)$/;

type Option = CertificateOrder['recipients' | 'each'] | PaperSize;
const labelOf = (option: Option): Message => msg(`awards.certificate.choice.${option}`);

@Component({
  selector: 'pc-certificates-screen',
  imports: [CertificatePage, ChoiceGroup, InPrintLanguage, NotReady, PrintLanguageChoice, RouterLink],
  providers: [PrintLanguage],
  templateUrl: './certificates-screen.html',
  styles: `
    .columns {
      --column: 26rem;
    }
    @media print {
      .columns {
        display: block;
      }
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CertificatesScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly awards = inject(EventAwards);
  protected readonly compliments = teamCompliments();
  private readonly printing = inject(PrintLanguage);
  protected readonly ready = computed(() => this.compliments() !== undefined && this.printing.ready());
  protected readonly choices = computed(() => {
    const choice = <Value extends Option>(value: Value): Choice<Value> => ({
      value,
      label: this.t(labelOf(value)),
    });
    return {
      recipients: [choice('winners'), choice('everyone')],
      each: [choice('team'), choice('player')],
      papers: [choice('letter'), choice('a4')],
    };
  });

  protected readonly recipients = signal<CertificateOrder['recipients']>('winners');
  protected readonly each = signal<CertificateOrder['each']>('team');
  protected readonly paper = signal<PaperSize>(USES_LETTER.test(navigator.language) ? 'letter' : 'a4');
  protected readonly sought = signal('');
  protected readonly batch = signal(0);

  /** A team that withdrew may never have come, so it gets one for taking part only when it is looked for. */
  private readonly teams = computed(() => {
    const [sought, matches] = [this.sought().trim(), finder(this.sought())];
    return this.event
      .teams()
      .filter(({ name, schools, status }) =>
        sought ? matches([name, ...schools]) : status !== 'withdrawn' || this.recipients() === 'winners',
      );
  });
  private readonly all = computed(() =>
    certificatesFor({
      recipients: this.recipients(),
      each: this.each(),
      teams: this.teams(),
      awards: this.awards.all().map((award) => ({ ...award, title: this.awards.fullTitle(award) })),
      compliments: this.compliments()?.teams ?? {},
    }),
  );
  protected readonly batches = computed(() =>
    Array.from({ length: Math.ceil(this.all().length / BATCH) }, (_, index) =>
      msg('awards.certificate.range', {
        first: index * BATCH + 1,
        last: Math.min(this.all().length, (index + 1) * BATCH),
      }),
    ),
  );
  protected readonly shownBatch = computed(() => (this.batch() < this.batches().length ? this.batch() : 0));
  protected readonly shown = computed(() =>
    this.all().slice(this.shownBatch() * BATCH, (this.shownBatch() + 1) * BATCH),
  );
  protected readonly unapproved = computed(() => unapprovedIn(this.compliments()));
  protected readonly date = computed(() =>
    certificateDate(this.event.details()?.date, this.compliments()?.playedAt, this.event.timeZone()),
  );
  protected readonly logo = computed(() => logoUrl(this.event.details()?.slug, this.event.details()?.logoId));

  constructor() {
    printLandscape(this.paper);
  }

  protected print(): void {
    window.print();
  }
}
