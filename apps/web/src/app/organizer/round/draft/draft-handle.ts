import { computed, Directive, inject, input, signal } from '@angular/core';
import { DraftHand } from './draft-hand';
import type { Piece } from './draft-layout';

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
    '[attr.aria-pressed]': 'hand.holds(piece())',
    '[class.target]': 'accepts()',
    '[class.over]': 'over() && accepts()',
    '(click)': 'hand.choose(piece())',
    '(keydown.enter)': 'hand.choose(piece())',
    '(keydown.space)': '$event.preventDefault(); hand.choose(piece())',
    '(dragstart)': 'lift($event)',
    '(dragenter)': 'hover($event)',
    '(dragover)': 'hover($event)',
    '(dragleave)': 'over.set(false)',
    '(drop)': 'land($event)',
    '(dragend)': 'hand.letGo()',
  },
})
export class DraftHandle {
  readonly piece = input.required<Piece>({ alias: 'pcHandle' });

  protected readonly hand = inject(DraftHand);
  /** Whether what is held can change places with this. */
  protected readonly accepts = computed(() => this.hand.accepts(this.piece()));
  protected readonly over = signal(false);

  protected lift({ dataTransfer }: DragEvent): void {
    // Safari and Firefox start no drag that carries nothing.
    dataTransfer?.setData('application/x-plunge-draft', 'held');
    this.hand.held.set(this.piece());
  }

  protected hover(drag: DragEvent): void {
    if (this.accepts()) drag.preventDefault();
    this.over.set(true);
  }

  protected land(drop: DragEvent): void {
    drop.preventDefault();
    this.over.set(false);
    if (this.accepts()) this.hand.choose(this.piece());
  }
}
