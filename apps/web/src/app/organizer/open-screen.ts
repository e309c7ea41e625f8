import { effect, Injectable, signal } from '@angular/core';
import { TitleStrategy, type ActivatedRouteSnapshot, type RouterStateSnapshot } from '@angular/router';
import { injectTranslator } from '../ui/language';
import { EVENT_SCREENS, HOME_SCREENS, LINK_SCREENS, type Screen } from './state/screens';

const TITLES = { ...EVENT_SCREENS, ...HOME_SCREENS, ...LINK_SCREENS };

function screenOf({ firstChild, data }: ActivatedRouteSnapshot): Screen | undefined {
  return firstChild ? screenOf(firstChild) : (data['screen'] as Screen | undefined);
}

/** Which screen is open. It keeps that screen's title on the browser's tab, in the page's language. */
@Injectable({ providedIn: 'root' })
export class OpenScreen extends TitleStrategy {
  readonly screen = signal<Screen | undefined>(undefined);

  constructor() {
    super();
    const t = injectTranslator();
    effect(() => {
      const screen = this.screen();
      if (screen !== undefined) document.title = `${t(TITLES[screen])} · Plunge Console`;
    });
  }

  override updateTitle({ root }: RouterStateSnapshot): void {
    this.screen.set(screenOf(root));
  }
}
