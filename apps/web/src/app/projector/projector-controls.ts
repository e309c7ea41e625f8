import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { fromEvent, map, merge, startWith, switchMap, timer } from 'rxjs';
import { ProjectorState } from './projector-state';
import { Pager } from './pager';

const SHOWN_MS = 4000;

/** For whoever sets the projector up. They get out of the way when the mouse rests. */
@Component({
  selector: 'pc-projector-controls',
  template: `
    @if (state.projectors().length > 0) {
      <select
        #which
        aria-label="This projector"
        (change)="state.choose({ event: state.slug(), projector: which.value })"
      >
        <option value="">Not steered from the desk</option>
        @for (projector of state.projectors(); track projector.id) {
          <option [value]="projector.id" [selected]="projector === state.own()">{{ projector.name }}</option>
        }
      </select>
    }
    <button type="button" class="button" (click)="pager.steps$.next(-1)">Page back</button>
    <button type="button" class="button" (click)="pager.steps$.next(1)">Next page</button>
    <button
      type="button"
      class="button"
      [attr.aria-pressed]="pager.paused()"
      (click)="pager.paused.set(!pager.paused())"
    >
      Hold this page
    </button>
    @if (canFill) {
      <button type="button" class="button primary" (click)="fill()">Full screen</button>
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
  host: { class: 'card row', role: 'group', 'aria-label': 'Controls', '[class.resting]': '!awake()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ProjectorControls {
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
