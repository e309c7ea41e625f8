import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Router } from '@angular/router';
import { rehearsedEventId } from '@plunge/tournament';
import { allOf, msg } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';
import { simulatedTables } from './simulated-tables';

/** Marks every screen of a rehearsal, and keeps its tables playing. */
@Component({
  selector: 'pc-rehearsal-banner',
  imports: [Refusal],
  template: `
    @if (realId(); as realId) {
      <section [attr.aria-label]="t('frame.rehearsal.title')">
        <div class="page row">
          <p class="grow">
            <strong class="display">{{ t('frame.rehearsal.title') }}</strong>&ngsp;
            <span role="status">{{ t(status()) }}</span>
          </p>
          @if (phones().length) {
            <button
              type="button"
              class="button compact"
              [attr.aria-disabled]="attempt.busy()"
              (click)="finish()"
            >
              {{ t('frame.rehearsal.finish') }}
            </button>
          }
          <button
            type="button"
            class="button compact"
            [attr.aria-disabled]="attempt.busy()"
            (click)="throwAway(realId)"
          >
            {{ t('frame.rehearsal.delete') }}
          </button>
        </div>
        <pc-refusal class="page" [of]="attempt" />
      </section>
    }
  `,
  styles: `
    section {
      padding-bottom: 0.5rem;
      background:
        repeating-linear-gradient(-45deg, var(--gold) 0 0.75rem, var(--navy) 0.75rem 1.5rem) bottom / 100%
          0.5rem no-repeat,
        var(--warn-wash);
    }
    .page.row {
      padding-block: 0.4rem;
    }
    p {
      flex-basis: 16rem;
    }
    strong {
      margin-right: 0.4rem;
      color: var(--warn);
      font-size: 1.15rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RehearsalBanner {
  protected readonly t = injectTranslator();
  private readonly router = inject(Router);
  private readonly event = inject(OpenEvent);
  private readonly report = simulatedTables();
  protected readonly realId = computed(() => rehearsedEventId(this.event.id()));
  protected readonly attempt = new Attempt();

  protected readonly phones = computed(() => this.report().leftToPhones);
  protected readonly status = computed(() =>
    this.phones().length > 0
      ? msg('frame.rehearsal.realMonitors', { count: this.phones().length, tables: allOf(this.phones(), 8) })
      : msg('frame.rehearsal.simulated'),
  );

  protected finish(): void {
    void this.attempt.run(() => this.event.ask('POST ~/simulated-taps', { body: { finish: true } }));
  }

  protected throwAway(realId: string): void {
    void this.attempt.run(async () => {
      await this.event.ask('DELETE ~');
      await this.router.navigate(['/desk/events', realId, 'round']);
    });
  }
}
