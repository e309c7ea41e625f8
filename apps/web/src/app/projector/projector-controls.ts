import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { fromEvent, map, merge, startWith, switchMap, timer } from 'rxjs';
import { injectTranslator } from '../ui/language';
import { LanguageSwitch } from '../ui/language-switch';
import { ProjectorState } from './projector-state';
import { Pager } from './pager';

const SHOWN_MS = 4000;

/** For whoever sets the projector up. They get out of the way when the mouse rests. */
@Component({
  selector: 'pc-projector-controls',
  imports: [LanguageSwitch],
  template: `
    @if (state.projectors().length > 0) {
      <select
        #which
        [attr.aria-label]="t('projector.thisOne')"
        (change)="state.choose({ event: state.slug(), projector: which.value })"
      >
        <option value="">{{ t('projector.notSteered') }}</option>
        @for (projector of state.projectors(); track projector.id) {
          <option [value]="projector.id" [selected]="projector === state.own()">
            {{ projector.name }}
          </option>
        }
      </select>
    }
    <button type="button" class="button" (click)="pager.steps$.next(-1)">
      {{ t('projector.previous') }}
    </button>
    <button type="button" class="button" (click)="pager.steps$.next(1)">{{ t('projector.next') }}</button>
    <button
      type="button"
      class="button"
      [attr.aria-pressed]="pager.paused()"
      (click)="pager.paused.set(!pager.paused())"
    >
      {{ t('projector.hold') }}
    </button>
    @if (!state.language()) {
      <pc-language-switch />
    }
    @if (canFill) {
      <button type="button" class="button primary" (click)="fill()">{{ t('projector.fullScreen') }}</button>
    }
  `,
  styles: `
    :host {
      position: absolute;
      inset: auto 12px calc(100% + 12px) auto;
      z-index: 2;
      max-width: calc(100% - 24px);
      padding: 8px;
      font-size: 16px;

      --tap: 44px;
    }
    :host(.resting:not(:has(:focus-visible), :hover)) {
      opacity: 0;
    }
    .button {
      padding: 4px 14px;
    }
    select {
      max-width: 16em;
      padding: 4px 8px;
    }
  `,
  host: {
    class: 'card row',
    role: 'group',
    '[attr.aria-label]': "t('projector.controls')",
    '[class.resting]': '!awake()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ProjectorControls {
  protected readonly t = injectTranslator();
  protected readonly state = inject(ProjectorState);
  protected readonly pager = inject(Pager);
  protected readonly canFill = document.fullscreenEnabled;
  protected readonly awake = toSignal(
    merge(fromEvent(document, 'pointermove'), fromEvent(document, 'pointerdown')).pipe(
      startWith(null),
      switchMap(() =>
        timer(SHOWN_MS).pipe(
          map(() => false),
          startWith(true),
        ),
      ),
    ),
  );

  protected fill(): void {
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  }
}
