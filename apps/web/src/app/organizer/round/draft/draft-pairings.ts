import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import type { DeskRound, Placings } from '@plunge/contracts';
import { msg, type Message } from '@plunge/i18n';
import { isBracket } from '@plunge/tournament';
import { injectTranslator } from '../../../ui/language';
import { liveTopic } from '../../../connection/live';
import { finder } from '../../../ui/name-search';
import { OpenEvent } from '../../state/open-event';
import { Attempt } from '../../controls/attempt';
import { Modal } from '../../controls/modal';
import { Refusal } from '../../controls/refusal';
import { PairingReasons } from '../../results/match/pairing-reasons';
import { DraftSelection } from './draft-selection';
import { DraftHandle } from './draft-handle';
import { draftLayout, type Piece } from './draft-layout';
import { SeenDrafts } from './seen-drafts';

/** The drafts' matches. Two teams, or two tables, change places when one is chosen after the other or dragged onto it. */
@Component({
  selector: 'pc-draft-pairings',
  imports: [DraftHandle, Modal, PairingReasons, Refusal],
  providers: [DraftSelection],
  templateUrl: './draft-pairings.html',
  styleUrl: './draft-pairings.css',
  host: { class: 'stack', '(keydown.escape)': 'selection.clear()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DraftPairings {
  readonly drafts = input.required<readonly DeskRound[]>();

  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly seen = inject(SeenDrafts);
  private readonly standings = liveTopic('desk/{eventId}/standings', () => ({ eventId: this.event.id() }));
  protected readonly attempt = new Attempt();
  protected readonly typed = signal('');
  protected readonly onlyBroken = signal(false);
  protected readonly selection = inject(DraftSelection);
  protected readonly done = signal<Message | undefined>(undefined);
  protected readonly explained = signal<{ id: string; title: Message } | undefined>(undefined);

  /** What stands beside each team: the points that it was paired on, or its seed in a bracket. */
  protected readonly figures = computed(() => {
    const points = Object.entries(this.standings().snapshot?.draftPoints ?? {});
    const brackets = this.event
      .divisions()
      .flatMap(({ stages }) => stages.filter((stage) => isBracket(stage) && stage.state === 'ready'));
    return new Map([
      ...points.map(([id, total]) => [id, msg('round.pointsShort', { points: total })] as const),
      ...brackets.flatMap(
        ({ teamIds }) =>
          teamIds?.map((id, index) => [id, msg('round.seed', { seed: index + 1 })] as const) ?? [],
      ),
    ]);
  });

  protected readonly layout = computed(() => draftLayout(this.event, this.drafts()));
  protected readonly howToSwap = computed(() =>
    this.layout().groups.some(({ cards }) => cards[0]?.teams[0]?.piece)
      ? msg('round.swapTeamsOrTables')
      : msg('round.swapTables'),
  );
  private readonly rules = computed(() => this.drafts().flatMap(({ brokenRules }) => brokenRules));
  protected readonly brokenCount = computed(() => this.rules().length);
  protected readonly badlySeated = computed(() => this.rules().some(({ kind }) => kind === 'seating'));

  protected readonly groups = computed(() => {
    const found = finder(this.typed());
    const onlyBroken = this.onlyBroken() && this.rules().length > 0;
    return this.layout().groups.map((group) => ({
      ...group,
      cards: group.cards.filter(
        ({ teams, broken }) =>
          found(teams.flatMap(({ name, schools }) => [name, ...schools])) &&
          (!onlyBroken || broken.length > 0),
      ),
    }));
  });

  constructor() {
    this.selection.traded$.subscribe(([held, piece]) => this.trade(held, piece));
  }

  private trade(held: Piece, piece: Piece): void {
    this.done.set(undefined);
    if (held.kind === 'team' && piece.kind === 'team') {
      const outcome = msg('round.teamsSwapped', { one: held.name, other: piece.name });
      void this.edit(outcome, () =>
        this.event.ask('POST ~/rounds/{roundId}/swap', {
          roundId: held.roundId,
          body: { teamIds: [held.key, piece.key] },
        }),
      );
    } else if (held.kind === 'table' && piece.kind === 'table') {
      const [from, to] = held.matchId ? [held, piece] : [piece, held];
      const { matchId } = from;
      if (!matchId) return;
      const outcome = msg('round.matchMoved', { from: from.name, to: to.name });
      void this.edit(outcome, () =>
        this.event.ask('POST ~/matches/{matchId}/move', {
          matchId,
          body: { tableId: to.tableId, wave: to.wave },
        }),
      );
    }
  }

  protected seatAgain(): void {
    void this.edit(msg('round.reseated'), () => this.event.ask('POST ~/seating'));
  }

  private async edit(outcome: Message, work: () => Promise<Placings>): Promise<void> {
    if (await this.attempt.run(() => this.seen.own(work))) this.done.set(outcome);
  }
}
