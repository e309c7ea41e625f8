import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { injectTranslator } from '../../ui/language';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';
import { OpenEvent } from '../state/open-event';
import { SignUp } from '../state/sign-up';

/** What coaches have done since the organizer last looked. */
@Component({
  selector: 'pc-coach-changes',
  imports: [Refusal, RouterLink],
  template: `
    <div class="row spread">
      <h2 #title tabindex="-1">{{ t('sign-up.changes.title') }}</h2>
      @if (changes()[0]; as latest) {
        <button type="button" class="button compact" (click)="markSeen(latest.number, title)">
          {{ t('sign-up.changes.markSeen') }}
        </button>
      }
    </div>
    <pc-refusal [of]="attempt" />
    @if (changes().length) {
      <ul class="plain-list lined">
        @for (change of changes(); track change.id) {
          <li>
            <p class="name" [class.undone]="change.undone">{{ t.field(change, 'summary') }}</p>
            <p class="soft small name">
              {{ change.school }} · {{ t(signUp.when(change.at)) }}
              @if (change.undone) {
                · {{ t('sign-up.changes.undone') }}
              }
            </p>
          </li>
        }
      </ul>
      @let words = t.parts(fetched()?.more ? 'sign-up.changes.more' : 'sign-up.changes.history');
      <p class="soft small">
        {{ words[0] }}<a [routerLink]="event.link('history')">{{ words[1] }}</a
        >{{ words[2] }}
      </p>
    } @else if (fetched()) {
      <p>{{ t('sign-up.changes.none') }}</p>
    }
  `,
  styleUrl: './sign-up.css',
  host: { class: 'card stack tight' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CoachChanges {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly signUp = inject(SignUp);
  protected readonly attempt = new Attempt();
  protected readonly fetched = this.event.fetched('GET ~/sign-up/changes', () => ({}));
  protected readonly changes = computed(() =>
    (this.fetched()?.changes ?? []).filter(({ number }) => number > (this.signUp.view()?.seen ?? 0)),
  );

  protected async markSeen(number: number, next: HTMLElement): Promise<void> {
    if (await this.attempt.run(() => this.event.ask('PUT ~/sign-up/seen', { body: { number } })))
      next.focus();
  }
}
