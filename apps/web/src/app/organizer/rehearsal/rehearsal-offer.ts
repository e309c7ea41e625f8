import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Router } from '@angular/router';
import { isRehearsal } from '@plunge/tournament';
import { injectTranslator, pageLanguage } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';

@Component({
  selector: 'pc-rehearsal-offer',
  imports: [Refusal],
  template: `
    <div class="row">
      <p class="grow">
        <strong>{{ t('frame.rehearsal.offer') }}</strong>
        {{ t('frame.rehearsal.explained') }}
      </p>
      <button type="button" class="button" [attr.aria-disabled]="attempt.busy()" (click)="begin()">
        {{ t('frame.rehearsal.begin') }}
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
  protected readonly t = injectTranslator();
  private readonly router = inject(Router);
  private readonly event = inject(OpenEvent);
  protected readonly rehearsing = computed(() => isRehearsal(this.event.id()));
  protected readonly attempt = new Attempt();

  protected begin(): void {
    void this.attempt.run(async () => {
      const { id } = await this.event.ask('POST ~/rehearsals', { query: { language: pageLanguage() } });
      await this.router.navigate(['/desk/events', id, 'round']);
    });
  }
}
