import { Injectable, signal } from '@angular/core';
import { ReadingPosition } from './reading-position';

/** Everything that decides what the page shows is in its address, so that any view can be shared. */
export type Place = Partial<Record<'event' | 'view' | 'division' | 'round' | 'team' | 'school', string>>;

function here(): Place {
  return Object.fromEntries(new URLSearchParams(location.search));
}

export function hrefOf(place: Place): string {
  const given = Object.entries(place).filter(([, value]) => value);
  return given.length > 0 ? `/?${new URLSearchParams(given)}` : '/';
}

/** The little that this page needs of a router, which would take a fifth of its download. */
@Injectable({ providedIn: 'root' })
export class Address {
  private readonly current = signal(here());
  private readonly position = new ReadingPosition();
  readonly place = this.current.asReadonly();

  constructor() {
    addEventListener('popstate', () => this.current.set(here()));
  }

  /** A link within the open event, which stays in the chosen division unless it names another. */
  to(place: Place): string {
    const { event, division } = this.place();
    return hrefOf({ event, division, ...place });
  }

  go(href: string, how: 'pushState' | 'replaceState' = 'pushState'): void {
    if (how === 'pushState') this.position.leave(href);
    history[how](null, '', href);
    this.current.set(here());
  }

  /** Follows a plain click on a link to another view without loading the page again. Says whether it did. */
  follow(click: MouseEvent): boolean {
    const href = click.target instanceof Element ? click.target.closest('a')?.getAttribute('href') : null;
    if (!href?.startsWith('/?') || click.ctrlKey || click.metaKey || click.shiftKey || click.altKey)
      return false;
    click.preventDefault();
    this.go(href);
    return true;
  }
}
