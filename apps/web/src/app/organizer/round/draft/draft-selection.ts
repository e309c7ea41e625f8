import { Injectable, signal } from '@angular/core';
import { Subject } from 'rxjs';
import { canTrade, type Piece } from './draft-layout';

/** The team or table that the organizer has picked up in a draft. */
@Injectable()
export class DraftSelection {
  readonly held = signal<Piece | undefined>(undefined);
  /** What was held, and what it was put down on. */
  readonly traded$ = new Subject<[Piece, Piece]>();

  holds({ key }: Piece): boolean {
    return this.held()?.key === key;
  }

  accepts(piece: Piece): boolean {
    const held = this.held();
    return held !== undefined && canTrade(held, piece);
  }

  choose(piece: Piece): void {
    const held = this.held();
    if (!held || !canTrade(held, piece)) return this.held.set(this.holds(piece) ? undefined : piece);
    this.clear();
    this.traded$.next([held, piece]);
  }

  clear(): void {
    this.held.set(undefined);
  }
}
