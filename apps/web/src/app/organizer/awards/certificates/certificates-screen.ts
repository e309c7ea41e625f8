import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { finder } from '../../../ui/name-search';
import { counted } from '../../../ui/wording';
import { OpenEvent } from '../../state/open-event';
import { ChoiceGroup, type Choice } from '../../controls/choice-group';
import { EventAwards } from '../event-awards';
import { teamCompliments } from '../team-compliments';
import { CertificatePage } from './certificate-page';
import { certificatesFor, type CertificateOrder } from './certificates';
import { printLandscape, type PaperSize } from './landscape-pages';

/** More pages than this at once bring a browser's print preview to a halt. */
const BATCH = 200;

const RECIPIENTS: Choice<CertificateOrder['recipients']>[] = [
  { value: 'winners', label: 'The winners' },
  { value: 'everyone', label: 'Everyone who took part' },
];
const EACH: Choice<CertificateOrder['each']>[] = [
  { value: 'team', label: 'One for each team' },
  { value: 'player', label: 'One for each player' },
];
const PAPERS: Choice<PaperSize>[] = [
  { value: 'letter', label: 'Letter' },
  { value: 'a4', label: 'A4' },
];

@Component({
  selector: 'pc-certificates-screen',
  imports: [CertificatePage, ChoiceGroup, RouterLink],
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
  protected readonly event = inject(OpenEvent);
  protected readonly awards = inject(EventAwards);
  protected readonly compliments = teamCompliments();
  protected readonly counted = counted;
  protected readonly choices = { recipients: RECIPIENTS, each: EACH, papers: PAPERS };

  protected readonly recipients = signal<CertificateOrder['recipients']>('winners');
  protected readonly each = signal<CertificateOrder['each']>('team');
  protected readonly paper = signal<PaperSize>(/-(US|CA|MX)$/.test(navigator.language) ? 'letter' : 'a4');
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
    Array.from(
      { length: Math.ceil(this.all().length / BATCH) },
      (_, index) => `${index * BATCH + 1} to ${Math.min(this.all().length, (index + 1) * BATCH)}`,
    ),
  );
  protected readonly shownBatch = computed(() => (this.batch() < this.batches().length ? this.batch() : 0));
  protected readonly shown = computed(() =>
    this.all().slice(this.shownBatch() * BATCH, (this.shownBatch() + 1) * BATCH),
  );
  protected readonly unapproved = computed(
    () =>
      Object.values(this.compliments()?.teams ?? {}).filter(
        ({ approved, offered }) => !approved && offered.length > 0,
      ).length,
  );
  protected readonly date = computed(() =>
    new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: this.event.details()?.timeZone }).format(
      this.compliments()?.playedAt ?? Date.now(),
    ),
  );

  constructor() {
    printLandscape(this.paper);
  }

  protected print(): void {
    window.print();
  }
}
