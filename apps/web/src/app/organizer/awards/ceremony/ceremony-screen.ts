import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import type { CeremonyStep } from '@plunge/contracts';
import { allOf, msg, type Message, type Translator } from '@plunge/i18n';
import { passedOn, directionOf } from '../../../ui/clicker';
import { injectTranslator } from '../../../ui/language';
import { shownCompliment } from '../../../ui/ready-compliments';
import { OpenEvent } from '../../state/open-event';
import { PhoneAddress } from '../../state/phone-address';
import { Attempt } from '../../controls/attempt';
import { Refusal } from '../../controls/refusal';
import { publicSide } from '../../state/public-side';
import { EventAwards } from '../event-awards';
import { teamCompliments } from '../team-compliments';
import { languageName } from '../../controls/language-name';
import { NotReady } from '../../print/not-ready';
import { PrintLanguage } from '../../print/print-language';
import { scriptFor, type Program } from './script';

@Component({
  selector: 'pc-ceremony-screen',
  imports: [NotReady, Refusal, RouterLink],
  providers: [PrintLanguage],
  templateUrl: './ceremony-screen.html',
  styles: `
    .script {
      min-height: 11rem;
      font-size: 1.35rem;
    }
    .words {
      white-space: pre-wrap;
    }
    li {
      padding: 0.5rem;
      border-top: 1px solid var(--line);
    }
    li .grow {
      flex-basis: 6rem;
    }
    li[aria-current='step'] {
      background: var(--accent-wash);
    }
    .printed section {
      margin-top: 1.25rem;
      font-size: 14pt;
      break-inside: avoid;
    }
    @media screen {
      .printed {
        display: none;
      }
    }
  `,
  host: { class: 'screen', '(document:keydown)': 'onKey($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CeremonyScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly awards = inject(EventAwards);
  protected readonly printing = inject(PrintLanguage);
  protected readonly languageName = languageName;
  protected readonly side = publicSide();
  private readonly compliments = teamCompliments();
  protected readonly attempt = new Attempt();
  protected readonly ceremony = computed(() => this.awards.view()?.ceremony);

  protected readonly order = computed(() =>
    (this.ceremony()?.awardIds ?? [])
      .flatMap((id) => this.awards.all().filter((award) => award.id === id))
      .map((award) => {
        const winners = award.teamIds.map((id) => ({
          name: this.event.teamName(id),
          schools: this.event.team(id)?.schools ?? [],
          compliment: this.compliments()?.teams[id]?.approved ?? null,
        }));
        return {
          ...award,
          title: this.awards.fullTitle(award),
          winners,
          names: allOf(winners.map(({ name }) => name)),
        };
      }),
  );
  private readonly program = computed((): Program => ({
    event: this.event.details()?.name ?? '',
    teams: this.event.teams().filter(({ status }) => status !== 'withdrawn').length,
    awards: this.order(),
  }));
  protected readonly unwon = computed(() =>
    this.awards
      .all()
      .filter(({ kind, teamIds }) => kind !== 'place' && teamIds.length === 0)
      .map((award) => this.awards.fullTitle(award)),
  );
  protected readonly steps = computed((): CeremonyStep[] => [
    { show: 'opening' },
    ...this.order().flatMap(({ id }) =>
      (['title', 'winners'] as const).map((show) => ({ show, awardId: id })),
    ),
    { show: 'closing' },
  ]);
  protected readonly anyPublic = computed(() => this.order().some(({ revealed }) => revealed));
  protected readonly allPublic = computed(() => this.order().every(({ revealed }) => revealed));
  protected readonly current = computed(() => this.awardAt(this.ceremony()?.step));
  protected readonly action = computed(() => {
    const { step, next } = this.ceremony() ?? {};
    if (!step) return msg('awards.ceremony.start');
    if (!next) return msg('awards.ceremony.end');
    return next.show === 'winners'
      ? msg('awards.ceremony.showWinners')
      : msg('awards.ceremony.next', { step: this.headingOf(next) });
  });

  constructor() {
    const address = inject(PhoneAddress);
    passedOn(
      () => this.side.params().slug,
      () => [location.origin, ...address.choices()],
    )
      .pipe(takeUntilDestroyed())
      .subscribe((direction) => this.ceremony()?.step && this.goTo(this.ceremony()?.[direction]));
  }

  protected script(step: CeremonyStep, t: Translator): string[] {
    return scriptFor(step, this.program(), (stored) => shownCompliment(stored, t)).map((words) => t(words));
  }

  protected headingOf(step: CeremonyStep): Message {
    if (!('awardId' in step)) return msg(`awards.ceremony.${step.show}`);
    const title = this.awardAt(step)?.title ?? msg('awards.ceremony.noWinner');
    return step.show === 'winners' ? msg('awards.ceremony.winners', { title }) : title;
  }

  protected goTo(step: CeremonyStep | null | undefined): void {
    if (step) void this.attempt.run(() => this.event.ask('PUT ~/ceremony', { body: step }));
  }

  protected end(): void {
    void this.attempt.run(() => this.event.ask('POST ~/ceremony/end'));
  }

  protected breakOff(): void {
    void this.attempt.run(() => this.event.ask('DELETE ~/ceremony'));
  }

  protected print(): void {
    window.print();
  }

  /** A key neither starts nor ends the ceremony, and one that is held down does not race through it. */
  protected onKey(key: KeyboardEvent): void {
    const [direction, ceremony] = [directionOf(key), this.ceremony()];
    if (!direction || !ceremony?.step) return;
    if (key.target instanceof Element && key.target.closest('input, select, textarea, dialog')) return;
    key.preventDefault();
    if (!key.repeat) this.goTo(ceremony[direction]);
  }

  private awardAt(step: CeremonyStep | null | undefined): { id: string; title: Message } | undefined {
    return step && 'awardId' in step ? this.order().find(({ id }) => id === step.awardId) : undefined;
  }
}
