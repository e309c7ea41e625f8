import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import type { EventChange } from '@plunge/contracts';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { Autosave } from '../controls/autosave';
import { SaveNote } from '../controls/save-note';

@Component({
  selector: 'pc-wifi-screen',
  imports: [SaveNote],
  template: `
    @let wifi = saved.values().wifi;
    <div class="row">
      <div class="grow">
        <h1>{{ t('frame.screen.wifi') }}</h1>
        <p class="soft">{{ t('settings.autosaved') }}</p>
      </div>
      <pc-save-note [of]="saved" />
    </div>
    <section class="card stack">
      <div class="fields" (change)="save(name.value, password.value, hidden.checked)">
        <label class="field"
          ><span>{{ t('settings.wifi.name') }}</span
          ><input
            #name
            maxlength="32"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            [value]="wifi?.name ?? ''"
          /><small>{{ t('settings.wifi.nameHint') }}</small></label
        >
        <label class="field"
          ><span>{{ t('settings.wifi.password') }}</span
          ><input
            #password
            maxlength="64"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            [value]="wifi?.password ?? ''"
          /><small>{{ t('settings.wifi.passwordHint') }}</small></label
        >
        <label class="choice"
          ><input #hidden type="checkbox" [checked]="wifi?.hidden" /><span
            >{{ t('settings.wifi.hidden')
            }}<small class="soft">{{ t('settings.wifi.hiddenHint') }}</small></span
          ></label
        >
      </div>
    </section>
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WifiScreen {
  protected readonly t = injectTranslator();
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
