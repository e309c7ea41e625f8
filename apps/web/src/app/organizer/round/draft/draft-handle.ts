import { computed, Directive, inject, input, signal } from '@angular/core';
import { DraftSelection } from './draft-selection';
import type { Piece } from './draft-layout';

/**
 * Something in a draft that changes places with another of its kind: choose both, or drag one onto the other.
 * It is not a button element, because not every browser lets one be dragged.
 */
@Directive({
  selector: '[pcHandle]',
  host: {
    role: 'button',
    tabindex: '0',
    draggable: 'true',
    '[attr.aria-pressed]': 'selection.holds(piece())',
    '[class.target]': 'accepts()',
    '[class.over]': 'over() && accepts()',
    '(click)': 'selection.choose(piece())',
    '(keydown.enter)': 'selection.choose(piece())',
    '(keydown.space)': '$event.preventDefault(); selection.choose(piece())',
    '(dragstart)': 'lift($event)',
    '(dragenter)': 'hover($event)',
    '(dragover)': 'hover($event)',
    '(dragleave)': 'over.set(false)',
    '(drop)': 'land($event)',
    '(dragend)': 'selection.clear()',
  },
})
export class DraftHandle {
  readonly piece = input.required<Piece>({ alias: 'pcHandle' });

  protected readonly selection = inject(DraftSelection);
  /** Whether what is held can change places with this. */
  protected readonly accepts = computed(() => this.selection.accepts(this.piece()));
  protected readonly over = signal(false);

  protected lift({ dataTransfer }: DragEvent): void {
    // Safari and Firefox start no drag that carries nothing.
    dataTransfer?.setData('application/x-plunge-draft', 'held');
    this.selection.held.set(this.piece());
  }

  protected hover(drag: DragEvent): void {
    if (this.accepts()) drag.preventDefault();
    this.over.set(true);
  }

  protected land(drop: DragEvent): void {
    drop.preventDefault();
    this.over.set(false);
    if (this.accepts()) this.selection.choose(this.piece());
  }
}
