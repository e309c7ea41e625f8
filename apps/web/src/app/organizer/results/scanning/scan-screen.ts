import { ChangeDetectionStrategy, Component, computed, DestroyRef, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { ScanReceipt } from '@plunge/contracts';
import { allOf, msg, type Message } from '@plunge/i18n';
import { RequestFailure } from '../../../connection/http';
import { scoreWords } from '../../../scoring/match/match-words';
import { injectTranslator } from '../../../ui/language';
import { Attempt } from '../../controls/attempt';
import { Refusal } from '../../controls/refusal';
import { OpenEvent } from '../../state/open-event';
import { Beeper, type Tone } from './beeper';
import { CameraView } from './camera-view';

const MAX_LISTED = 6;
/** The longest that the server reads. */
const MAX_CODE = 4000;

const TONES: Record<ScanReceipt['status'], Tone> = {
  counted: 'good',
  rated: 'good',
  repeat: 'good',
  review: 'warn',
  overruled: 'warn',
};

/** Reads results from phone after phone, by camera or by their short codes. */
@Component({
  selector: 'pc-scan-screen',
  imports: [CameraView, Refusal, RouterLink],
  templateUrl: './scan-screen.html',
  styles: `
    .halves {
      align-items: start;
    }
    .code {
      font-size: 1.2rem;
      letter-spacing: 0.05em;
      text-transform: uppercase;
    }
    .score {
      font-size: 1.6rem;
    }
    li {
      flex-wrap: nowrap;
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScanScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly beeper = new Beeper();
  protected readonly typing = new Attempt();
  protected readonly tones = TONES;

  /** Newest first, and one to a match. */
  private readonly receipts = signal<ScanReceipt[]>([]);
  /** Undefined once a later code has been refused, so that no old success stays on the screen. */
  protected readonly latest = signal<ScanReceipt | undefined>(undefined);
  protected readonly refusal = signal<Message | undefined>(undefined);
  protected readonly earlier = computed(() =>
    this.receipts()
      .filter((receipt) => receipt !== this.latest())
      .slice(0, MAX_LISTED),
  );

  private readonly unfinished = computed(() =>
    this.event.matches().flatMap((match) => {
      const [round, table] = [this.event.round(match.roundId), this.event.tableNumber(match.tableId)];
      return round?.published && table && !match.result ? { table, isCalled: match.wave <= round.wave } : [];
    }),
  );
  protected readonly tablesToCome = computed(() => {
    const tables = this.unfinished().flatMap(({ table, isCalled }) => (isCalled ? table : []));
    return [...new Set(tables)].sort((one, other) => one - other);
  });
  protected readonly inLaterWaves = computed(
    () => this.unfinished().filter(({ isCalled }) => !isCalled).length,
  );
  protected readonly summary = computed(() => {
    const tables = this.tablesToCome();
    return tables.length > 0
      ? msg('scans.toCome', { count: tables.length, tables: allOf(tables, 40) })
      : msg('scans.noneToCome');
  });

  constructor() {
    inject(DestroyRef).onDestroy(() => this.beeper.close());
  }

  protected score({ points, teams }: ScanReceipt): Message {
    return scoreWords(points, teams);
  }

  protected status({ status }: ScanReceipt): Message {
    return msg(`scans.status.${status}`);
  }

  protected async scanned(code: string): Promise<void> {
    try {
      await this.send(code);
    } catch (error) {
      if (!(error instanceof RequestFailure)) throw error;
      this.refusal.set(error.code === 'unreachable' ? msg('scans.notSent') : error.said);
    }
  }

  /** A code that is refused stays in its box, to be put right. */
  protected async typed(submit: Event, box: HTMLInputElement): Promise<void> {
    submit.preventDefault();
    this.beeper.wake();
    const code = box.value;
    if (code.trim() && (await this.typing.run(() => this.send(code))) && box.value === code) box.value = '';
    box.focus();
  }

  private async send(code: string): Promise<void> {
    this.refusal.set(undefined);
    this.latest.set(undefined);
    try {
      const receipt = await this.event.ask('POST ~/scans', { body: { code: code.slice(0, MAX_CODE) } });
      this.receipts.update((all) => [receipt, ...all.filter(({ matchId }) => matchId !== receipt.matchId)]);
      this.latest.set(receipt);
      this.beeper.beep(TONES[receipt.status]);
    } catch (error) {
      this.latest.set(undefined);
      this.beeper.beep('bad');
      throw error;
    }
  }
}
