import { NoPreloading } from '@angular/router';
import { deskArea } from '../../src/app/organizer/desk-area';
import { DelayedPreloading } from '../../src/app/organizer/screen-loading';

// Only the screens that a test opens are loaded.
export const desk = {
  ...deskArea,
  providers: [...deskArea.providers, { provide: DelayedPreloading, useClass: NoPreloading }],
};
