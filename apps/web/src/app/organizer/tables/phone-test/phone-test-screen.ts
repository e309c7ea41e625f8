import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  ElementRef,
  inject,
  Injector,
  linkedSignal,
  untracked,
  viewChild,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { dated } from '@plunge/i18n';
import { QrCode } from '../../../ui/qr-code';
import { Attempt } from '../../controls/attempt';
import { Refusal } from '../../controls/refusal';
import { OpenEvent } from '../../state/open-event';
import { PhoneAddress } from '../../state/phone-address';
import { AddressChooser } from '../address-chooser';
import { injectTranslator } from '../../../ui/language';
import { Causes } from './causes';
import { WaysOn } from './ways-on';

/** Long enough to find a phone, join the Wi-Fi and scan. */
const PATIENCE_MS = 45_000;

/** A QR code that turns green when a phone opens it. The test is the event's, so every desk shows the same one. */
@Component({
  selector: 'pc-phone-test-screen',
  imports: [AddressChooser, Causes, QrCode, Refusal, RouterLink, WaysOn],
  templateUrl: './phone-test-screen.html',
  styles: `
    .test {
      gap: 1.5rem;
    }
    .grow {
      flex-basis: 16rem;
    }
    .frame {
      width: min(15rem, 100%);
      border: 0.75rem solid var(--line);
      border-radius: var(--radius-large);
    }
    .passed {
      background: var(--good-wash);
    }
    .passed .frame {
      border-color: var(--good);
    }
    pc-causes {
      outline: none;
    }
    ol {
      margin: 0;
      padding-left: 1.25rem;
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PhoneTestScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly address = inject(PhoneAddress);
  protected readonly starting = new Attempt();

  private readonly injector = inject(Injector);
  private readonly causes = viewChild<string, ElementRef<HTMLElement>>('causes', { read: ElementRef });
  private readonly token = computed(() => this.event.details()?.phoneTest?.id);
  protected readonly link = computed(() => {
    const [origin, token] = [this.address.current(), this.token()];
    return origin && token && `${origin}/test#${this.event.details()?.id}.${token}`;
  });
  private readonly timeZone = computed(() => this.event.details()?.timeZone);
  private readonly testedAt = computed(() => this.address.testedAt());
  protected readonly passedAt = computed(() => {
    const at = this.testedAt();
    const timeZone = this.timeZone();
    return at ? dated(at, { dateStyle: 'medium', timeStyle: 'short', timeZone }) : undefined;
  });
  protected readonly showsCauses = linkedSignal({ source: this.passedAt, computation: () => false });

  constructor() {
    effect(() => {
      if (!this.token()) untracked(() => this.start());
    });
    effect((onCleanup) => {
      if (this.passedAt()) return;
      const timer = setTimeout(() => this.showsCauses.set(true), PATIENCE_MS);
      onCleanup(() => clearTimeout(timer));
    });
  }

  /** They start below the edge of a laptop's screen. */
  protected goToCauses(): void {
    this.showsCauses.set(true);
    afterNextRender(
      () => {
        const causes = this.causes()?.nativeElement;
        causes?.focus({ preventScroll: true });
        causes?.scrollIntoView();
      },
      { injector: this.injector },
    );
  }

  protected start(): void {
    void this.starting.run(() => this.event.ask('POST ~/phone-test'));
  }
}
