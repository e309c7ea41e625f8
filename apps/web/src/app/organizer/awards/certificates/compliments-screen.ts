import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import type { Approvals } from '@plunge/contracts';
import { finder } from '../../../ui/name-search';
import readyMade from '../../../ui/compliments.json';
import { counted } from '../../../ui/wording';
import { OpenEvent } from '../../state/open-event';
import { Attempt } from '../../controls/attempt';
import { Refusal } from '../../controls/refusal';
import { teamCompliments } from '../team-compliments';
import { ComplimentCard } from './compliment-card';

const MAX_SHOWN = 60;

/** Whether a monitor only picked it from the phone's list, so that it needs no reading. */
function isReadyMade(text: string): boolean {
  return readyMade.reduce((rest, words) => rest.replace(words, ''), text).trim() === '';
}

@Component({
  selector: 'pc-compliments-screen',
  imports: [ComplimentCard, Refusal],
  template: `
    <div class="row">
      <div class="grow">
        <h1>Compliments</h1>
        <p class="soft">
          A team's certificates, and the presenter's script, carry the one that you approve and no other.
          {{ approved() }} of {{ counted(teams().length, 'team has', 'teams have') }} one.
        </p>
      </div>
      <input
        #find
        type="search"
        class="find"
        aria-label="Find a team"
        placeholder="Find a team"
        (input)="sought.set(find.value)"
      />
      @if (quick().length) {
        <button
          type="button"
          class="button primary"
          [attr.aria-disabled]="attempt.busy()"
          (click)="approveQuick()"
        >
          Approve {{ counted(quick().length, 'ready-made one') }}
        </button>
      }
    </div>
    <pc-refusal [of]="attempt" />
    <div class="halves">
      @for (team of shown(); track team.id) {
        <pc-compliment-card [teamId]="team.id" [approved]="team.approved" [offered]="team.offered" />
      }
    </div>
    @if (matching().length > shown().length) {
      <button type="button" class="button" (click)="showMore()">Show more teams</button>
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ComplimentsScreen {
  private readonly event = inject(OpenEvent);
  private readonly compliments = teamCompliments();
  protected readonly attempt = new Attempt();
  protected readonly counted = counted;
  protected readonly sought = signal('');
  private readonly most = signal(MAX_SHOWN);

  protected readonly teams = computed(() =>
    this.event.teams().flatMap(({ id, name }) => {
      const compliments = this.compliments()?.teams[id];
      return compliments ? { id, name, ...compliments } : [];
    }),
  );
  protected readonly approved = computed(() => this.teams().filter(({ approved }) => approved).length);
  protected readonly matching = computed(() => {
    const matches = finder(this.sought());
    return this.teams().filter(({ name }) => matches([name]));
  });
  protected readonly shown = computed(() => this.matching().slice(0, this.most()));
  protected readonly quick = computed(() =>
    this.teams().flatMap(({ id, approved, offered }) => {
      const compliment = offered.find(isReadyMade);
      return compliment && !approved ? { teamId: id, compliment } : [];
    }),
  );

  protected showMore(): void {
    this.most.update((most) => most + MAX_SHOWN);
  }

  protected approveQuick(): void {
    const body: Approvals = { approvals: this.quick() };
    void this.attempt.run(() => this.event.ask('PUT ~/compliments', { body }));
  }
}
