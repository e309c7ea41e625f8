import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import type { EventChange } from '@plunge/contracts';
import { OpenEvent } from '../state/open-event';
import { Autosave } from '../controls/autosave';
import { SaveNote } from '../controls/save-note';

@Component({
  selector: 'pc-wifi-settings',
  imports: [SaveNote],
  template: `
    @let wifi = saved.values().wifi;
    <div class="row spread">
      <h2>The Wi-Fi</h2>
      <pc-save-note [of]="saved" />
    </div>
    <div class="fields" (change)="save(name.value, password.value, hidden.checked)">
      <label class="field"
        ><span>Wi-Fi name</span
        ><input
          #name
          maxlength="32"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          [value]="wifi?.name ?? ''"
        /><small>The network that this computer is on, spelled exactly.</small></label
      >
      <label class="field"
        ><span>Wi-Fi password</span
        ><input
          #password
          maxlength="64"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          [value]="wifi?.password ?? ''"
        /><small>It is printed on the table tents. Leave it empty for an open network.</small></label
      >
      <label class="choice"
        ><input #hidden type="checkbox" [checked]="wifi?.hidden" /><span
          >The network is hidden<small class="soft"
            >Its name is not in a phone's list of networks.</small
          ></span
        ></label
      >
    </div>
  `,
  host: { class: 'card stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WifiSettings {
  private readonly event = inject(OpenEvent);
  protected readonly saved = new Autosave<EventChange>(
    () => ({ wifi: this.event.details()?.wifi }),
    (change) => this.event.ask('PATCH ~', { body: change }),
  );

  /** A password that is typed first waits in its field for the name. */
  protected save(name: string, password: string, hidden: boolean): void {
    const wifi = name ? { name, password, ...(hidden && { hidden }) } : null;
    if (wifi || this.saved.values().wifi) this.saved.change({ wifi });
  }
}
