import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { PhoneAddress } from '../../state/phone-address';
import { injectTranslator } from '../../../ui/language';
import { NoteForIt } from './note-for-it';
import { WaysOn } from './ways-on';

/** Why no phone has arrived, quickest to rule out first, for the system that the server runs on. */
@Component({
  selector: 'pc-causes',
  imports: [NoteForIt, WaysOn],
  templateUrl: './causes.html',
  styles: `
    .columns {
      --column: 28rem;
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Causes {
  protected readonly t = injectTranslator();
  protected readonly address = inject(PhoneAddress);
}
