import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import type { DeskRound, Placings } from '@plunge/contracts';
import { isBracket } from '@plunge/tournament';
import { liveTopic } from '../../../connection/live';
import { finder } from '../../../ui/name-search';
import { counted } from '../../../ui/wording';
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

  protected readonly event = inject(OpenEvent);
  protected readonly seen = inject(SeenDrafts);
  private readonly standings = liveTopic('desk/{eventId}/standings', () => ({ eventId: this.event.id() }));
  protected readonly attempt = new Attempt();
  protected readonly typed = signal('');
  protected readonly onlyBroken = signal(false);
  protected readonly selection = inject(DraftSelection);
  protected readonly done = signal('');
  protected readonly explained = signal<{ id: string; title: string } | undefined>(undefined);

  /** What stands beside each team: the points that it was paired on, or its seed in a bracket. */
  protected readonly figures = computed(() => {
    const points = Object.entries(this.standings().snapshot?.draftPoints ?? {});
    const brackets = this.event
      .divisions()
      .flatMap(({ stages }) => stages.filter((stage) => isBracket(stage) && stage.state === 'ready'));
    return new Map([
      ...points.map(([id, total]) => [id, `${total} pts`] as const),
      ...brackets.flatMap(
        ({ teamIds }) => teamIds?.map((id, index) => [id, `Seed ${index + 1}`] as const) ?? [],
      ),
    ]);
  });

  protected readonly layout = computed(() => draftLayout(this.event, this.drafts()));
  protected readonly swappable = computed(() =>
    this.layout().groups.some(({ cards }) => cards[0]?.teams[0]?.piece)
      ? 'two teams or two tables'
      : 'two tables',
  );
  private readonly rules = computed(() => this.drafts().flatMap(({ brokenRules }) => brokenRules));
  protected readonly brokenCount = computed(
    () => this.rules().length && counted(this.rules().length, 'broken rule'),
  );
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
    this.done.set('');
    if (held.kind === 'team' && piece.kind === 'team') {
      const outcome = `${held.name} and ${piece.name} have changed places.`;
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
      const outcome = `The match at ${from.name} is now at ${to.name}.`;
      void this.edit(outcome, () =>
        this.event.ask('POST ~/matches/{matchId}/move', {
          matchId,
          body: { tableId: to.tableId, wave: to.wave },
        }),
      );
    }
  }

  protected seatAgain(): void {
    void this.edit('The tables are now given out as well as they can be.', () =>
      this.event.ask('POST ~/seating'),
    );
  }

  private async edit(outcome: string, work: () => Promise<Placings>): Promise<void> {
    if (await this.attempt.run(() => this.seen.own(work))) this.done.set(outcome);
  }
}
