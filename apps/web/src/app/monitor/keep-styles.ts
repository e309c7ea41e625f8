import { makeEnvironmentProviders } from '@angular/core';
import { REMOVE_STYLES_ON_COMPONENT_DESTROY } from '@angular/platform-browser';

/** Parts of the screen come and go with each game. Taking their styles out and putting them back would restyle the whole page within that tap. */
export const KEEP_STYLES = makeEnvironmentProviders([
  { provide: REMOVE_STYLES_ON_COMPONENT_DESTROY, useValue: false },
]);
