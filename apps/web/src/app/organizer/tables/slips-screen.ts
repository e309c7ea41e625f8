import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { EventChange } from '@plunge/contracts';
import { injectTranslator } from '../../ui/language';
import { QrCode } from '../../ui/qr-code';
import { Autosave } from '../controls/autosave';
import { SaveNote } from '../controls/save-note';
import { OpenEvent } from '../state/open-event';
import { siteFromTyped } from './typed-site';

/** Sets up scoring by slips and QR codes, for a room whose phones cannot reach the console. */
@Component({
  selector: 'pc-slips-screen',
  imports: [QrCode, RouterLink, SaveNote],
  templateUrl: './slips-screen.html',
  styles: `
    pc-qr-code {
      flex: none;
      width: 11rem;
    }
    .loading {
      gap: 1rem;
    }
    .loading > div {
      flex: 1 1 14rem;
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SlipsScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  /** At the desk's own address, since the one for phones may be dead. */
  protected readonly projector = computed(() => `/projector?event=${this.event.details()?.slug}&view=slips`);
  protected readonly site = computed(() => this.event.details()?.siteAddress);
  protected readonly saving = new Autosave<EventChange>(
    () => ({ siteAddress: this.site() }),
    (change) => this.event.ask('PATCH ~', { body: change }),
  );

  protected save(typed: string): void {
    this.saving.change({ siteAddress: siteFromTyped(typed) });
  }
}
