import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { fromEvent, map, merge, startWith, switchMap, timer } from 'rxjs';
import { Room } from './room';
import { Turning } from './turning';

const SHOWN_MS = 4000;

/** For whoever sets the projector up. They get out of the way when the mouse rests. */
@Component({
  selector: 'pc-projector-controls',
  template: `
    @if (room.projectors().length > 0) {
      <select
        #which
        aria-label="This projector"
        (change)="room.choose({ event: room.slug(), projector: which.value })"
      >
        <option value="">Not steered from the desk</option>
        @for (projector of room.projectors(); track projector.id) {
          <option [value]="projector.id" [selected]="projector === room.own()">{{ projector.name }}</option>
        }
      </select>
    }
    <button type="button" class="button" (click)="turning.steps$.next(-1)">Page back</button>
    <button type="button" class="button" (click)="turning.steps$.next(1)">Next page</button>
    <button
      type="button"
      class="button"
      [attr.aria-pressed]="turning.paused()"
      (click)="turning.paused.set(!turning.paused())"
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
  protected readonly room = inject(Room);
  protected readonly turning = inject(Turning);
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
