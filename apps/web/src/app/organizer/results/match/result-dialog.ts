import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  output,
  signal,
  type OnInit,
} from '@angular/core';
import { FormsModule } from '@angular/forms';
import { RouterLink } from '@angular/router';
import type { Absent, DeskMatch, MatchEnding } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { SIDES, type Side } from '@plunge/rules';
import { isBracket } from '@plunge/tournament';
import { injectTranslator } from '../../../ui/language';
import { SideMark } from '../../../ui/side-mark';
import { ExtraTime } from './extra-time';
import { EffectsPreview, PREVIEW_REASON, type Proposal } from '../corrections/effects-preview';
import { OpenEvent } from '../../state/open-event';
import { Modal } from '../../controls/modal';
import { MatchSeat } from './match-seat';
import { gameLine, resultWords, shownPoints } from './match-state';
import { unlikelyScore } from './unlikely-score';

/** Who was absent stands for a forfeit. */
type Choice = 'played' | Absent | 'void' | 'replay' | 'remove';

/** Enters or corrects a match's result. What the desk saves beats any phone. */
@Component({
  selector: 'pc-result-dialog',
  imports: [EffectsPreview, ExtraTime, FormsModule, MatchSeat, Modal, RouterLink, SideMark],
  templateUrl: './result-dialog.html',
  styles: `
    :host {
      --dialog-width: 42rem;

      display: contents;
    }
    /* Two to a row, which leaves a laptop room for what a correction changes. */
    .endings {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
      column-gap: 1rem;
    }
    .score {
      display: flex;
      align-items: center;
      gap: 0.6rem;
      padding: 0.4rem 0.4rem 0.4rem 0.75rem;
      border-radius: var(--radius);
      background: var(--side-wash);
    }
    .score strong {
      flex: 1;
    }
    .score input {
      flex: none;
      font-size: 1.3rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultDialog implements OnInit {
  protected readonly t = injectTranslator();
  readonly match = input.required<DeskMatch>();
  readonly closed = output();

  protected readonly event = inject(OpenEvent);
  protected readonly sides = SIDES;
  protected readonly choice = signal<Choice>('played');
  protected readonly points = { a: signal<number | null>(null), b: signal<number | null>(null) };
  protected readonly decider = signal<Side | undefined>(undefined);
  protected readonly reason = signal('');
  /** The revision that the organizer has seen, so that a result which arrives meanwhile is not replaced unseen. */
  private readonly seen = signal(0);

  protected readonly names = computed(() => ({
    a: this.event.teamName(this.match().a),
    b: this.event.teamName(this.match().b),
  }));
  protected readonly heading = computed(() => {
    const [table, round] = [
      this.event.tableNumber(this.match().tableId),
      this.event.round(this.match().roundId)?.number,
    ];
    if (!round) return msg('results.matchGone');
    return table ? msg('results.tableInRound', { table, round }) : msg('results.noTable', { round });
  });
  protected readonly games = computed(() =>
    (this.match().result?.games ?? this.match().progress?.games ?? []).map((game) =>
      gameLine(game, this.names()),
    ),
  );
  protected readonly standing = computed(() => resultWords(this.match(), this.names()));

  protected readonly inBracket = computed(() => {
    const { roundId } = this.match();
    const stages = this.event.round(roundId)?.division.stages;
    const stage = stages?.find(({ rounds }) => rounds.some(({ id }) => id === roundId));
    return stage !== undefined && isBracket(stage);
  });

  /** A bracket match that is level, and that the higher seed does not simply win. */
  protected readonly needsDecider = computed(
    () =>
      this.choice() === 'played' &&
      this.points.a() !== null &&
      this.points.a() === this.points.b() &&
      this.event.round(this.match().roundId)?.decidingGame === true,
  );
  protected readonly needsReason = computed(
    () => this.match().result !== null || ['void', 'replay'].includes(this.choice()),
  );
  protected readonly proposal = computed(() =>
    this.needsReason() ? this.request(PREVIEW_REASON) : undefined,
  );
  /** A list of one at most, so that each new score needs a new check mark. */
  protected readonly scoreDoubts = computed(() => {
    const [a, b, format] = [this.points.a(), this.points.b(), this.event.round(this.match().roundId)?.format];
    const doubt =
      this.choice() === 'played' && a !== null && b !== null && format && unlikelyScore({ a, b }, format);
    return doubt ? [this.t(doubt)] : [];
  });

  ngOnInit(): void {
    const { result, revision } = this.match();
    this.seen.set(revision);
    if (result) this.choice.set(result.kind === 'forfeit' ? result.absent : result.kind);
    if (result?.kind === 'played') this.decider.set(result.decider);
    for (const side of SIDES) this.points[side].set(shownPoints(this.match())?.[side] ?? null);
  }

  protected async save(preview: EffectsPreview): Promise<void> {
    if (preview.busy()) return;
    if (await preview.save(this.request(this.reason()))) this.closed.emit();
    // The refusal has pointed to the newer result, which the dialog shows, so a second try may replace it.
    else if (preview.attempt.failure()?.code === 'conflict') this.seen.set(this.match().revision);
  }

  private ending(): MatchEnding | 'replay' | null {
    const choice = this.choice();
    if (choice === 'replay') return choice;
    if (choice === 'remove') return null;
    if (choice === 'played')
      return {
        kind: 'played',
        points: { a: this.points.a() ?? 0, b: this.points.b() ?? 0 },
        decider: this.needsDecider() ? this.decider() : undefined,
      };
    return choice === 'void' ? { kind: 'void' } : { kind: 'forfeit', absent: choice };
  }

  private request(reason: string): Proposal {
    const [matchId, ending] = [this.match().id, this.ending()];
    const body = { revision: this.seen(), reason: reason.trim() || undefined };
    return ending === 'replay'
      ? { route: 'POST ~/matches/{matchId}/replay', matchId, body: { ...body, reason } }
      : { route: 'POST ~/matches/{matchId}/results', matchId, body: { ...body, ending } };
  }
}
