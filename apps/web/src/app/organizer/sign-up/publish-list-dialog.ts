import { ChangeDetectionStrategy, Component, inject, output, signal } from '@angular/core';
import { msg } from '@plunge/i18n';
import { RequestFailure } from '../../connection/http';
import { injectTranslator } from '../../ui/language';
import { Attempt } from '../controls/attempt';
import { ConfirmButton } from '../controls/confirm-button';
import { Modal } from '../controls/modal';
import { OpenEvent } from '../state/open-event';
import { SignUp } from '../state/sign-up';

/** The held names, to read before they are public. One that looks like a child's comes first, and is not checked. */
@Component({
  selector: 'pc-publish-list-dialog',
  imports: [ConfirmButton, Modal],
  template: `
    <pc-modal [heading]="t('sign-up.publish.title')" (closed)="closed.emit()">
      <p>{{ t('sign-up.publish.hint') }}</p>
      <div>
        @for (team of teams; track team.id) {
          <label class="choice"
            ><input
              #box
              type="checkbox"
              [checked]="chosen().includes(team.name)"
              (change)="choose(team.name, box.checked)"
            /><span class="name"
              >{{ team.name }}
              @if (team.namedAfterPlayer) {
                <span class="badge warn">{{ t('sign-up.publish.childName') }}</span>
              }
              <small class="soft">{{ event.team(team.id)?.schools?.join('; ') }}</small></span
            ></label
          >
        }
      </div>
      <pc-confirm-button [of]="attempt" (pressed)="publish()">
        {{ t('sign-up.publish.confirm', { count: chosen().length }) }}
      </pc-confirm-button>
    </pc-modal>
  `,
  styleUrl: './sign-up.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PublishListDialog {
  readonly closed = output();

  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  /** As they were when it opened, so that a name which comes in meanwhile is not published unread. */
  protected readonly teams = (inject(SignUp).view()?.held ?? []).toSorted(
    (one, other) =>
      Number(other.namedAfterPlayer) - Number(one.namedAfterPlayer) || one.name.localeCompare(other.name),
  );
  protected readonly chosen = signal(
    this.teams.filter((team) => !team.namedAfterPlayer).map(({ name }) => name),
  );

  protected choose(name: string, isChosen: boolean): void {
    this.chosen.update((names) => (isChosen ? [...names, name] : names.filter((each) => each !== name)));
  }

  protected async publish(): Promise<void> {
    const names = this.chosen();
    const published = await this.attempt.run(async () => {
      if (names.length === 0) throw new RequestFailure('bad-input', msg('sign-up.publish.noneChosen'));
      await this.event.ask('POST ~/sign-up/publish', { body: { names } });
    });
    if (published) this.closed.emit();
  }
}
