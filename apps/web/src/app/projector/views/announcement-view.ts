import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { versionsOf } from '../../ui/announcement-text';
import { injectTranslator } from '../../ui/language';
import { ProjectorState } from '../projector-state';
import { pageByPage } from '../pager';

@Component({
  selector: 'pc-announcement-view',
  template: `
    @for (version of turned().page; track $index) {
      <p class="display name" [class.soft]="!$first" [attr.lang]="version.language" [style.--side]="side()">
        {{ version.text }}
      </p>
    } @empty {
      <h2>{{ t('projector.welcome') }}</h2>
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
  protected readonly t = injectTranslator();
  private readonly state = inject(ProjectorState);
  protected readonly turned = pageByPage(
    computed(() =>
      (this.state.event()?.announcements ?? []).map((each) => versionsOf(each, this.t.language())),
    ),
  );
  /** The letters to a side if the text were set as a square, which is how its size must shrink. */
  protected readonly side = computed(() => {
    const versions = this.turned().page ?? [];
    const letters = versions.reduce((sum, { text }) => sum + text.length, 0);
    // Each further version may leave a line nearly empty, and has a gap above it.
    return Math.sqrt(letters || 1) + 1.5 * (versions.length - 1);
  });
}
