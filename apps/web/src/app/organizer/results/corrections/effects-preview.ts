import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  signal,
} from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import type { BracketChoice, Consent, Effects, EventRoute } from '@plunge/contracts';
import { messageOf, messagesOf, msg } from '@plunge/i18n';
import { auditTime, EMPTY, merge, Subject, switchMap, timer } from 'rxjs';
import { RequestFailure } from '../../../connection/http';
import { injectTranslator } from '../../../ui/language';
import { OpenEvent, type EventCall } from '../../state/open-event';
import { Attempt } from '../../controls/attempt';
import { Refusal } from '../../controls/refusal';

/** A correction that could be saved. */
export type Proposal = EventCall<
  Extract<EventRoute, `POST ${string}/${'results' | 'replay' | 'review' | 'adjustments'}`>
>;

function withConsent<Given extends Proposal>(proposal: Given, consent: Consent): Given {
  return { ...proposal, body: { ...proposal.body, ...consent } };
}

/** The server's answer about a request. */
interface Preview {
  request: Proposal;
  effects?: Effects;
  failure?: RequestFailure;
}

// Not translated: a preview is never saved, so nobody reads its reason.
export const PREVIEW_REASON = 'Preview';

const TYPING_PAUSE_MS = 200;
const REFRESH_MS = 1000;
/** After the effects change by themselves, Save waits this long, because a press in that time was meant for the old ones. */
const READING_MS = 1500;
const ROWS_SHOWN = 6;

const sameJson = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** What a correction would do, kept up to date by the server. It also saves the correction, and only as it is shown. */
@Component({
  selector: 'pc-effects-preview',
  imports: [Refusal],
  templateUrl: './effects-preview.html',
  styles: `
    :host {
      display: contents;
    }
    .table :is(th, td) {
      padding-block: 0.25rem;
    }
    .number {
      width: 6rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EffectsPreview {
  protected readonly t = injectTranslator();
  /** Undefined while the form holds no correction. */
  readonly proposal = input<Proposal | undefined>();
  readonly attempt = new Attempt();

  protected readonly event = inject(OpenEvent);
  protected readonly messagesOf = messagesOf;
  protected readonly choices = [
    { value: 'stand', label: msg('results.stand'), effect: msg('results.standEffect') },
    {
      value: 'replay',
      label: msg('results.replayFrom'),
      effect: msg('results.replayEffect'),
    },
  ] as const;

  /** A choice belongs to the correction that it was made for. */
  protected readonly bracket = linkedSignal<Proposal | undefined, BracketChoice | undefined>({
    source: computed(() => this.proposal(), { equal: sameJson }),
    computation: () => undefined,
  });
  private readonly request = computed(
    (): Proposal | undefined => {
      const proposal = this.proposal();
      return proposal && withConsent(proposal, { bracket: this.bracket() });
    },
    { equal: sameJson },
  );
  private readonly latest = signal<Preview | undefined>(undefined);
  private readonly askAgain = new Subject<void>();
  private readonly reading = signal(false);
  private readingTimer?: ReturnType<typeof setTimeout>;
  protected readonly updated = linkedSignal({ source: this.request, computation: () => false });

  /** A press on Save would do nothing now. */
  readonly busy = computed(
    () =>
      this.attempt.busy() ||
      (this.request() !== undefined && (this.latest()?.request !== this.request() || this.reading())),
  );
  protected readonly effects = computed(() => this.request() && this.latest()?.effects);
  /** A half-typed score gets no error message until the organizer tries to save it. */
  protected readonly obstacle = computed(() => {
    const failure = this.request() && this.latest()?.failure;
    return failure?.code === 'bad-input' || failure?.message === this.attempt.failure()?.message
      ? undefined
      : failure?.said;
  });

  /** One for each stage. Teams whose points change come first: the rest only move because of them. */
  protected readonly tables = computed(() => {
    const all = this.effects()?.standings ?? [];
    const change = ({ before, after }: Effects['standings'][number]): number =>
      Math.abs(after.points - before.points);
    return [...new Map(all.map((row) => [row.stageId, messageOf(row, 'stage')]))].map(([stageId, stage]) => {
      const rows = all
        .filter((row) => row.stageId === stageId)
        .sort((one, other) => change(other) - change(one));
      const others = Math.max(0, rows.length - ROWS_SHOWN);
      return { stageId, stage, rows: rows.slice(0, ROWS_SHOWN), others };
    });
  });

  constructor() {
    const elsewhere = merge(toObservable(this.event.lastAction), toObservable(this.event.play));
    merge(toObservable(this.request), this.askAgain, elsewhere.pipe(auditTime(REFRESH_MS)))
      .pipe(
        switchMap(() => timer(TYPING_PAUSE_MS)),
        switchMap(() => {
          const request = this.request();
          return request && !this.attempt.busy() ? this.ask(request) : EMPTY;
        }),
        takeUntilDestroyed(),
      )
      .subscribe((preview) => this.show(preview));
  }

  /** Sends the proposal in full, with its reason. Says whether it was saved. */
  async save(proposal: Proposal): Promise<boolean> {
    if (this.busy()) return false;
    const preview = this.request() && this.latest();
    const saved = await this.attempt.run(() => {
      if (preview?.failure?.code === 'conflict') this.event.seen.catchUp();
      if (preview?.failure) throw preview.failure;
      const consent: Consent = { bracket: this.bracket(), previewKey: preview?.effects?.key };
      return this.event.ask(proposal.route, withConsent(proposal, consent));
    });
    if (!saved) this.askAgain.next();
    return saved;
  }

  protected shift(before: number | null, after: number | null): string {
    return before === after ? `${after ?? '–'}` : `${before ?? '–'} → ${after ?? '–'}`;
  }

  private async ask(request: Proposal): Promise<Preview> {
    try {
      return { request, effects: await this.event.ask(`${request.route}/preview`, request) };
    } catch (failure) {
      if (!(failure instanceof RequestFailure)) throw failure;
      return { request, failure };
    }
  }

  private show(preview: Preview): void {
    const shown = this.latest();
    this.latest.set(preview);
    // The choice itself may be what was refused, and it can be changed only while the effects are shown.
    if (preview.failure?.code === 'conflict' && this.bracket() === 'stand') this.bracket.set(undefined);
    if (shown?.request !== preview.request || !preview.effects || shown.effects?.key === preview.effects.key)
      return;
    this.updated.set(true);
    this.reading.set(true);
    clearTimeout(this.readingTimer);
    this.readingTimer = setTimeout(() => this.reading.set(false), READING_MS);
  }
}
