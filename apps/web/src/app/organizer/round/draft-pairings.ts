import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import type { DeskRound, Swap } from '@plunge/contracts';
import { liveTopic } from '../../connection/live';
import { OpenEvent } from '../event/open-event';
import { Attempt } from '../parts/attempt';
import { finder } from '../../ui/finding';
import { Refusal } from '../parts/refusal';

/** A draft's matches. Choosing one team and then another swaps them. */
@Component({
  selector: 'pc-draft-pairings',
  imports: [Refusal],
  templateUrl: './draft-pairings.html',
  styleUrl: './draft-pairings.css',
  host: { class: 'stack', '(keydown.escape)': 'picked.set(undefined)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DraftPairings {
  readonly drafts = input.required<readonly DeskRound[]>();

  protected readonly event = inject(OpenEvent);
  private readonly standings = liveTopic('desk/{eventId}/standings', () => ({ eventId: this.event.id() }));
  protected readonly attempt = new Attempt();
  protected readonly typed = signal('');
  protected readonly picked = signal<{ roundId: string; teamId: string } | undefined>(undefined);
  protected readonly swapped = signal('');

  protected readonly points = computed(() => {
    const rows = this.standings().snapshot?.divisions.flatMap(({ standings }) => standings) ?? [];
    return new Map(rows.map(({ team, points, livePoints }) => [team, points + livePoints]));
  });

  protected readonly groups = computed(() => {
    const found = finder(this.typed());
    return this.drafts().map((round) => ({
      round,
      division: this.event.round(round.id)?.division,
      seats: this.event
        .matches()
        .filter(({ roundId }) => roundId === round.id)
        .map(({ tableId, a, b }) => ({
          table: this.event.tableNumber(tableId),
          teams: [a, b].flatMap((id) => this.event.team(id) ?? []),
        }))
        .filter(({ teams }) => found(teams.flatMap(({ name, schools }) => [name, ...schools]))),
    }));
  });

  protected async pick(roundId: string, teamId: string): Promise<void> {
    const first = this.picked();
    this.swapped.set('');
    if (first?.roundId !== roundId) return this.picked.set({ roundId, teamId });
    this.picked.set(undefined);
    if (first.teamId === teamId) return;
    const swap: Swap = { teamIds: [first.teamId, teamId] };
    if (await this.attempt.run(() => this.event.ask('POST', `/rounds/${roundId}/swap`, swap))) {
      this.swapped.set(
        `${this.event.teamName(first.teamId)} and ${this.event.teamName(teamId)} have changed places.`,
      );
    }
  }
}
