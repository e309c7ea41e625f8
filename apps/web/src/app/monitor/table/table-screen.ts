import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  signal,
  untracked,
  viewChild,
  ViewContainerRef,
} from '@angular/core';
import type { PublicAward } from '@plunge/contracts';
import { joined, messageOf, msg, type Message } from '@plunge/i18n';
import { tally } from '@plunge/scoresheet';
import { saidBy } from '../../connection/http';
import { ServerConnection } from '../../connection/server-connection';
import { Dialog } from '../../ui/dialog';
import { injectTranslator } from '../../ui/language';
import { LanguageSwitch } from '../../ui/language-switch';
import { optionalMessage } from '../../ui/optional-message';
import { NewAddress } from './new-address';
import { PageCache } from '../address/page-cache';
import { CodeForm } from '../code-form';
import { ratingsGiven } from '../match/ratings-form';
import { BackToTables } from './back-to-tables';
import { showCodesIn } from './codes-later';
import { HelpChoices } from './help-choices';
import { PaperForm } from './paper-form';
import { SavedLine } from './saved-line';
import { Scorer } from './scorer';
import type { TableConnection } from './table-connection';
import { TableMatch } from './table-match';
import type { KnownMatch } from '../match/table-matches';
import { TableMenu } from './table-menu';
import { TableNotices } from './table-notices';
import { Tables } from './tables';

/** Everything for one table, around its match. */
@Component({
  selector: 'pc-table-screen',
  imports: [
    BackToTables,
    CodeForm,
    Dialog,
    HelpChoices,
    LanguageSwitch,
    NewAddress,
    PaperForm,
    SavedLine,
    TableMatch,
    TableMenu,
    TableNotices,
  ],
  templateUrl: './table-screen.html',
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TableScreen {
  protected readonly t = injectTranslator();
  readonly table = input.required<TableConnection>();

  protected readonly scorer = inject(Scorer);
  protected readonly server = inject(ServerConnection);
  protected readonly pageCache = inject(PageCache);
  private readonly tables = inject(Tables);

  protected readonly saidBy = saidBy;
  protected readonly panel = signal<'help' | 'menu' | 'paper' | 'code' | undefined>(undefined);
  protected readonly tabs = computed(() =>
    this.tables.kept().filter((connection) => connection.view()?.event.id === this.table().view()?.event.id),
  );
  protected readonly unsent = computed(() => this.tables.unsent(this.table()));

  /** The current match, while the monitor is looking at another. */
  protected readonly waiting = computed(() => {
    const current = this.scorer.current();
    return current?.id === this.scorer.match()?.id ? undefined : current;
  });
  /** The match before, if the new one appeared while it was still unrated. */
  protected readonly unrated = computed(() => {
    const last = this.scorer.matches().find(({ own }) => own === this.table().sheets()[0]);
    return last && !this.scorer.match()?.own && ratingsMissing(last) > 0 ? last : undefined;
  });
  /** The match on the screen first, then any other that the desk lacks, of any table. */
  protected readonly papers = computed(() => {
    const shown = this.scorer.match()?.own?.sheet;
    const lacking = this.unsent().flatMap((connection) =>
      connection
        .unsent()
        .flatMap(({ sheet }) => (sheet.id === shown?.id ? [] : { sheet, number: connection.number() })),
    );
    return shown ? [{ sheet: shown, number: this.table().number() }, ...lacking] : lacking;
  });

  private readonly newestId = computed(() => this.table().view()?.matches.at(-1)?.id);

  private readonly codes = viewChild('codes', { read: ViewContainerRef });

  constructor() {
    showCodesIn(this.codes, () => this.table().view());
    effect(() => {
      this.newestId();
      untracked(() => this.showNewMatch());
    });
  }

  protected titleOf({ round, listed }: KnownMatch): Message {
    const turn = listed?.wave
      ? msg('monitor.roundWave', { round, wave: listed.wave })
      : msg('common.round', { number: round });
    const title = listed && optionalMessage(listed, 'title');
    return joined(title ? [turn, title] : [turn], ' · ');
  }

  protected wayTo({ round, listed }: KnownMatch): Message {
    return listed?.wave
      ? msg('monitor.goToWave', { round, wave: listed.wave })
      : msg('monitor.goToRound', { round });
  }

  protected awardTitle(award: PublicAward): Message {
    return joined([messageOf(award, 'title')].concat(optionalMessage(award, 'division') ?? []), ', ');
  }

  /** A new match takes the screen, unless the monitor is half-way through rating the last. */
  private showNewMatch(): void {
    const picked = this.scorer.matches().find(({ id }) => id === this.scorer.picked());
    const missing = picked ? ratingsMissing(picked) : 0;
    const busy = (missing > 0 && missing < 4) || document.activeElement instanceof HTMLTextAreaElement;
    if (!busy) this.scorer.picked.set(undefined);
  }
}

function ratingsMissing({ own, rival }: KnownMatch): number {
  const score = own && !rival ? tally(own.sheet) : undefined;
  return score?.submitted && !own?.selfScored ? 4 - ratingsGiven(score.ratings) : 0;
}
