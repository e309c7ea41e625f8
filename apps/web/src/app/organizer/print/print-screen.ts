import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  ViewEncapsulation,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { allOf, joined, messageOf, msg, type Message } from '@plunge/i18n';
import type { MatchFormat } from '@plunge/rules';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { PhoneAddress } from '../state/phone-address';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';
import { EVENT_SCREENS } from '../state/screens';
import { BracketPages } from './bracket-pages';
import { MatchSlip } from './match-slip';
import { MISSING_DATA, type MissingData } from './missing-data';
import { MonitorGuide } from './monitor-guide';
import { NotReady } from './not-ready';
import { PairingList } from './pairing-list';
import { PlayersList } from './players-list';
import { Poster } from './poster';
import { PrintJob } from './print-job';
import { InPrintLanguage, PrintLanguage } from './print-language';
import { PrintLanguageChoice } from './print-language-choice';
import { PRINTOUTS, type PrintoutId } from './printouts';
import { ScoreSheet } from './score-sheet';
import { rankingsOf, StandingsList } from './standings-list';
import { TableTent } from './table-tent';
import { WhereaboutsList } from './whereabouts-list';

const OF_A_ROUND: PrintoutId[] = ['by-table', 'by-team', 'slips', 'sheets'];
const BILINGUAL: PrintoutId[] = ['tents', 'poster', 'slips'];
const OF_THE_WHOLE_EVENT: PrintoutId[] = ['tents', 'poster', 'whereabouts'];

/** Shows one printout as it will be on paper. Printing the page prints only that. */
@Component({
  selector: 'pc-print-screen',
  imports: [
    BracketPages,
    InPrintLanguage,
    MatchSlip,
    MonitorGuide,
    NotReady,
    PairingList,
    PlayersList,
    Poster,
    PrintLanguageChoice,
    Refusal,
    RouterLink,
    ScoreSheet,
    StandingsList,
    TableTent,
    WhereaboutsList,
  ],
  providers: [PrintJob, PrintLanguage],
  templateUrl: './print-screen.html',
  styleUrl: './paper.css',
  // Every printout shares these styles, which all lie under .paper or this screen's own tag.
  encapsulation: ViewEncapsulation.None,
  host: { class: 'screen', '(window:beforeprint)': 'notePrinting()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PrintScreen {
  /** From the address. */
  readonly what = input<string>();
  readonly table = input<string>();

  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly address = inject(PhoneAddress);
  protected readonly job = inject(PrintJob);
  private readonly printing = inject(PrintLanguage);
  protected readonly addressing = new Attempt();
  protected readonly printouts = PRINTOUTS;
  protected readonly titles = EVENT_SCREENS;

  protected readonly chosen = computed(() => PRINTOUTS.find((id) => id === this.what()) ?? PRINTOUTS[0]);
  protected readonly about = computed(() => msg(`print.${this.chosen()}.about`));
  protected readonly isBilingual = computed(() => BILINGUAL.includes(this.chosen()));
  protected readonly hasRound = computed(() => OF_A_ROUND.includes(this.chosen()));
  protected readonly hasDivision = computed(
    () => this.event.divisions().length > 1 && !OF_THE_WHOLE_EVENT.includes(this.chosen()),
  );

  protected readonly tables = computed(() =>
    this.event
      .tables()
      .filter(({ number, inUse }) => (this.table() ? String(number) === this.table() : inUse)),
  );
  /** Divisions that play alike share a guide and a blank sheet. */
  protected readonly formats = computed(() => {
    const alike = new Map<string, { format: MatchFormat; names: Message[] }>();
    for (const division of this.job.divisions()) {
      const { format } = division;
      const key = JSON.stringify(format);
      alike.set(key, { format, names: [...(alike.get(key)?.names ?? []), messageOf(division, 'name')] });
    }
    const all = this.event.divisions().length;
    return [...alike.values()].map(({ format, names }) => ({
      format,
      divisions: names.length < all ? allOf(names) : undefined,
    }));
  });
  protected readonly rankings = computed(() =>
    this.job.stages().flatMap((view) => rankingsOf(view, this.named(view.division))),
  );
  protected readonly brackets = computed(() =>
    this.job.stages().flatMap(({ division, stages }) =>
      stages.flatMap((stage) =>
        stage.bracket
          ? {
              id: stage.id,
              bracket: stage.bracket,
              heading: joined([...this.named(division), messageOf(stage, 'name')], ' · '),
            }
          : [],
      ),
    ),
  );

  protected readonly loaded = computed(
    () =>
      this.job.loaded() &&
      this.address.known() &&
      (this.isBilingual() ? this.printing.readyInEach() : this.printing.ready()),
  );
  protected readonly missing = computed((): MissingData | undefined => {
    const id = this.chosen();
    if ((id === 'tents' || id === 'poster') && !this.address.current()) return MISSING_DATA.address;
    if (id === 'tents' && this.tables().length === 0) return MISSING_DATA.tables;
    if (id === 'slips' && !this.event.details()?.siteAddress) return MISSING_DATA.site;
    if (this.hasRound() && this.job.matches().length === 0) return MISSING_DATA.round;
    if (id === 'standings' && this.rankings().length === 0) return MISSING_DATA.standings;
    if (id === 'brackets' && this.brackets().length === 0) return MISSING_DATA.bracket;
    return (id === 'players' || id === 'whereabouts') && this.event.teams().length === 0
      ? MISSING_DATA.teams
      : undefined;
  });

  protected titleOf(id: PrintoutId): Message {
    return msg(`print.${id}.title`);
  }

  protected chooseDivision(id: string): void {
    this.job.divisionId.set(id);
    this.job.roundNumber.set(0);
  }

  protected print(): void {
    print();
  }

  /** The desk warns when the address on the tents stops working. One new tent does not fix the others. */
  protected notePrinting(): void {
    const origin = this.address.current();
    if (origin && this.loaded() && this.chosen() === 'tents' && (!this.table() || !this.address.printed()))
      void this.addressing.run(() => this.address.remember(origin));
  }

  private named(division: Message): Message[] {
    return this.event.divisions().length > 1 ? [division] : [];
  }
}
