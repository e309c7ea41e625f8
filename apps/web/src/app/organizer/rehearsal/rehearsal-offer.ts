import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Router } from '@angular/router';
import { isRehearsal } from '@plunge/tournament';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';

@Component({
  selector: 'pc-rehearsal-offer',
  imports: [Refusal],
  template: `
    <div class="row">
      <p class="grow">
        <strong>Try the whole day in a few minutes.</strong>
        A rehearsal is a copy of this event, with simulated tables. Nothing in it touches the real one.
      </p>
      <button type="button" class="button" [attr.aria-disabled]="attempt.busy()" (click)="begin()">
        Rehearse the day
      </button>
    </div>
    <pc-refusal [of]="attempt" />
  `,
  styles: `
    p {
      flex-basis: 18rem;
    }
  `,
  host: { class: 'card stack', '[hidden]': 'rehearsing()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RehearsalOffer {
  private readonly router = inject(Router);
  private readonly event = inject(OpenEvent);
  protected readonly rehearsing = computed(() => isRehearsal(this.event.id()));
  protected readonly attempt = new Attempt();

  protected begin(): void {
    void this.attempt.run(async () => {
      const { id } = await this.event.ask('POST ~/rehearsals');
      await this.router.navigate(['/desk/events', id, 'round']);
    });
  }
}
