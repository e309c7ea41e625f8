import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { injectTranslator } from '../../ui/language';
import { Following, type Followed } from './following';

@Component({
  selector: 'pc-follow-button',
  template: `<button
    type="button"
    class="button"
    [class.primary]="!follows()"
    (click)="following.toggle(kind(), key())"
  >
    {{
      t(
        follows()
          ? 'spectator.unfollow'
          : kind() === 'teams'
            ? 'spectator.followTeam'
            : 'spectator.followSchool'
      )
    }}
  </button>`,
  host: { class: 'no-print' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FollowButton {
  protected readonly t = injectTranslator();
  readonly kind = input.required<keyof Followed>();
  readonly key = input.required<string>();

  protected readonly following = inject(Following);
  protected readonly follows = computed(() => this.following.list()[this.kind()].includes(this.key()));
}
