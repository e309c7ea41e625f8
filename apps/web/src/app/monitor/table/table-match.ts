import { ChangeDetectionStrategy, Component, computed, inject, input, output, signal } from '@angular/core';
import { isSubmitted } from '@plunge/scoresheet';
import { ServerTime } from '../../connection/server-time';
import { ServerConnection } from '../../connection/server-connection';
import { scoreWords } from '../../scoring/match/match-words';
import { minutesAndSeconds } from '../../ui/clock-face';
import { injectTranslator } from '../../ui/language';
import { MatchConsole } from '../match/match-console';
import { ReadyScreen } from '../match/ready-screen';
import { SheetStore } from '../storage/sheet-store';
import { OtherPhone } from './other-phone';
import { SavedLine } from './saved-line';
import { Scorer } from './scorer';
import type { TableConnection } from './table-connection';
import type { KnownMatch } from '../match/table-matches';

/** One match at a real table, in whichever state the phone and the desk have it. */
@Component({
  selector: 'pc-table-match',
  imports: [MatchConsole, OtherPhone, ReadyScreen, SavedLine],
  templateUrl: './table-match.html',
  host: { class: 'stack fill' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TableMatch {
  protected readonly t = injectTranslator();
  readonly table = input.required<TableConnection>();
  readonly match = input.required<KnownMatch>();
  readonly wanted = output<'paper' | 'help'>();

  protected readonly scorer = inject(Scorer);
  protected readonly time = inject(ServerTime);
  private readonly server = inject(ServerConnection);
  private readonly sheetStore = inject(SheetStore);

  protected readonly firstTime = computed(() => this.sheetStore.sheets().length === 0);
  protected readonly catchingUp = signal(false);
  protected readonly stranded = computed(
    () => this.server.state() === 'lost' && this.table().undelivered().length > 0,
  );
  protected readonly submittedHere = computed(() => {
    const { own, rival } = this.match();
    return !!own && !rival && isSubmitted(own.sheet);
  });

  /** A match that the desk no longer lists is an earlier one, unless a restore has lost it. */
  protected readonly mendable = computed(() => {
    const { id, listed } = this.match();
    if (!listed) return this.scorer.current()?.id === id;
    // A snapshot that an earlier release stored does not say.
    return listed.result?.source !== 'desk' && listed.mendable !== false;
  });

  protected readonly ruled = computed(() => {
    const { listed } = this.match();
    return (listed?.inReview || !this.mendable()) && listed?.result ? listed.result : undefined;
  });

  protected readonly extraTime = computed(() => {
    const { listed, finished } = this.match();
    return listed?.extraSeconds && !finished ? minutesAndSeconds(listed.extraSeconds * 1000) : '';
  });

  /** What the desk entered itself, which beats any phone. */
  protected readonly desksResult = computed(() => {
    const { listed, teams } = this.match();
    const result = listed?.result;
    if (result?.source !== 'desk') return undefined;
    if (result.kind === 'void') return this.t('monitor.deskVoid');
    if (result.kind === 'forfeit')
      return result.absent === 'both'
        ? this.t('monitor.deskNeither')
        : this.t('monitor.deskForfeit', { team: teams[result.absent].name });
    return this.t('monitor.deskResult', {
      score: scoreWords(result.points, { a: teams.a.name, b: teams.b.name }),
    });
  });

  protected readonly whatNext = computed(() => {
    if (this.scorer.current()?.id !== this.match().id) return '';
    const { lastRound, spare } = this.table().view() ?? {};
    if (lastRound) return this.t('monitor.lastRound');
    if (spare) return this.t('monitor.spare');
    return this.server.state() === 'lost' ? this.t('monitor.nextNeedsWifi') : this.t('monitor.nextAppears');
  });
}
