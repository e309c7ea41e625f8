import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { ProjectorState } from '../projector-state';
import { pageByPage } from '../pager';

@Component({
  selector: 'pc-announcement-view',
  template: `
    @if (turned().page; as announcement) {
      <p class="display name" [style.--side]="side()">{{ announcement.text }}</p>
    } @else {
      <h2>Welcome</h2>
    }
  `,
  styles: `
    :host {
      container-type: size;
    }
    p {
      max-width: 100%;
      font-size: min(22cqh, 100cqh / var(--side));
      line-height: 1.15;
      text-wrap: balance;
    }
  `,
  host: { class: 'message' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AnnouncementView {
  private readonly state = inject(ProjectorState);
  protected readonly turned = pageByPage(computed(() => this.state.event()?.announcements ?? []));
  /** The letters to a side if the text were set as a square, which is how its size must shrink. */
  protected readonly side = computed(() => Math.sqrt(this.turned().page?.text.length ?? 1));
}
