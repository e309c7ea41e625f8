import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import type { DeskAward, Reveal } from '@plunge/contracts';
import { liveTopic } from '../../connection/live';
import { OpenEvent } from '../event/open-event';
import { Attempt } from '../parts/attempt';
import { Refusal } from '../parts/refusal';
import { dayOf } from '../round/day';
import { ConductAward } from './conduct-award';
import { RevealButton } from './reveal-button';

@Component({
  selector: 'pc-awards-screen',
  imports: [ConductAward, Refusal, RevealButton],
  templateUrl: './awards-screen.html',
  styles: `
    .place {
      padding-top: 0.6rem;
      border-top: 1px solid var(--line);
    }
    .disc {
      font-size: 1.25rem;
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AwardsScreen {
  protected readonly event = inject(OpenEvent);
  private readonly topic = liveTopic('desk/{eventId}/awards', () => ({ eventId: this.event.id() }));
  protected readonly view = computed(() => this.topic().snapshot);
  protected readonly attempt = new Attempt();

  private readonly awards = computed(() => this.view()?.awards ?? []);
  protected readonly hidden = computed(() =>
    this.awards().filter(({ revealed, teamIds }) => !revealed && teamIds.length > 0),
  );
  protected readonly revealed = computed(() => this.awards().filter(({ revealed }) => revealed));
  protected readonly podiums = computed(() =>
    this.event.divisions().map(({ id, name }) => ({
      id,
      name,
      places: this.awards().filter(({ kind, divisionId }) => kind === 'place' && divisionId === id),
    })),
  );
  protected readonly conduct = computed(() =>
    this.awards().flatMap((award) =>
      award.kind === 'place' ? [] : { award, candidates: this.view()?.candidates[award.kind] ?? [] },
    ),
  );
  protected readonly unsettled = computed(() => {
    const { drafts, toPair, unfinished } = dayOf(
      this.event.divisions(),
      this.event.teams(),
      this.event.matches(),
    );
    return drafts.length + toPair.length + unfinished.length + this.event.inReview().length > 0;
  });

  protected reveal(awards: readonly DeskAward[], revealed: boolean): void {
    const reveal: Reveal = { awardIds: awards.map(({ id }) => id), revealed };
    void this.attempt.run(() => this.event.ask('POST', '/awards/reveal', reveal));
  }
}
