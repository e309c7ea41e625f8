import { computed, inject, Injectable } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { take } from 'rxjs';
import { listedEvents } from '../connection/listed-events';
import { ProjectorState } from './projector-state';

const ONLY_THIS_COMPUTER = /^(.*\.)?localhost$|^127\.|^0\.0\.0\.0$|^\[::1?]$/;

/** The way from the wall to the public page, taken from the projector's own address. */
@Injectable({ providedIn: 'root' })
export class PublicLink {
  private readonly state = inject(ProjectorState);
  private readonly listed = toSignal(listedEvents().pipe(take(1)));
  private readonly path = computed(() => `/?event=${encodeURIComponent(this.state.slug())}`);

  readonly reachable = !ONLY_THIS_COMPUTER.test(location.hostname);
  readonly href = computed(() => location.origin + this.path());
  /** As little as has to be typed: the front page leads to a listed event. */
  readonly typed = computed(
    () => location.host + (this.listed()?.some(({ slug }) => slug === this.state.slug()) ? '' : this.path()),
  );
}
