import { Directive, input, output, signal } from '@angular/core';

/**
 * Something in a draft that changes places with another of its kind: choose both, or drag one onto the other.
 * It is no button element, because not every browser lets one be dragged.
 */
@Directive({
  selector: '[pcHandle]',
  host: {
    role: 'button',
    tabindex: '0',
    draggable: 'true',
    '[attr.aria-pressed]': 'held()',
    '[class.target]': 'accepts()',
    '[class.over]': 'over() && accepts()',
    '(click)': 'chosen.emit()',
    '(keydown.enter)': 'chosen.emit()',
    '(keydown.space)': '$event.preventDefault(); chosen.emit()',
    '(dragstart)': 'lift($event)',
    '(dragenter)': 'hover($event)',
    '(dragover)': 'hover($event)',
    '(dragleave)': 'over.set(false)',
    '(drop)': 'land($event)',
    '(dragend)': 'released.emit()',
  },
})
export class DraftHandle {
  readonly held = input.required<boolean>();
  /** Whether what is held can change places with this. */
  readonly accepts = input.required<boolean>();
  readonly chosen = output();
  readonly lifted = output();
  readonly released = output();
  protected readonly over = signal(false);

  protected lift({ dataTransfer }: DragEvent): void {
    // Safari and Firefox start no drag that carries nothing.
    dataTransfer?.setData('application/x-plunge-draft', 'held');
    this.lifted.emit();
  }

  protected hover(drag: DragEvent): void {
    if (this.accepts()) drag.preventDefault();
    this.over.set(true);
  }

  protected land(drop: DragEvent): void {
    drop.preventDefault();
    this.over.set(false);
    if (this.accepts()) this.chosen.emit();
  }
}
