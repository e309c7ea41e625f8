import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Following, type Followed } from './following';

@Component({
  selector: 'pc-follow-button',
  template: `<button
    type="button"
    class="button"
    [class.primary]="!follows()"
    (click)="following.toggle(kind(), key())"
  >
    {{ follows() ? 'Stop following' : kind() === 'teams' ? 'Follow this team' : 'Follow this school' }}
  </button>`,
  host: { class: 'no-print' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FollowButton {
  readonly kind = input.required<keyof Followed>();
  readonly key = input.required<string>();

  protected readonly following = inject(Following);
  protected readonly follows = computed(() => this.following.list()[this.kind()].includes(this.key()));
}
