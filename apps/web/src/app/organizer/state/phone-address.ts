import { computed, inject, Injectable } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { catchError, EMPTY, from, merge, switchMap, timer } from 'rxjs';
import { request } from '../../connection/http';
import { ServerConnection } from '../../connection/server-connection';
import { typedAddress } from '../../ui/typed-address';
import { tentAddresses, isGone } from './addresses';
import { OpenEvent } from './open-event';

/** A desk on localhost stays connected when the laptop changes network, so it has to ask. */
const ASK_EVERY_MS = 15_000;

/** Where phones find the console, and whether the printed tents still lead there. */
@Injectable()
export class PhoneAddress {
  private readonly event = inject(OpenEvent);
  private readonly hosting = toSignal(
    merge(timer(0, ASK_EVERY_MS), inject(ServerConnection).opened$).pipe(
      switchMap(() => from(request('GET hosting')).pipe(catchError(() => EMPTY))),
    ),
  );

  readonly printed = computed(() => this.event.details()?.cardsAddress ?? undefined);
  readonly known = computed(() => this.hosting() !== undefined);
  readonly choices = computed(() => tentAddresses(location.origin, this.hosting()?.addresses ?? []));
  /** Undefined if no phone can reach the server. */
  readonly current = computed(
    () => this.choices().find((choice) => choice === this.printed()) ?? this.choices()[0],
  );
  /** As a monitor types it. */
  readonly typed = computed(() => typedAddress(this.current() ?? ''));
  readonly gone = computed(() => {
    const printed = this.printed();
    return printed !== undefined && this.isGone(printed);
  });
  readonly adapters = computed(() => this.hosting()?.adapters ?? []);
  /** What the server runs on. It has no HTTPS of its own, so that means a host's proxy. */
  readonly system = computed(() => (location.protocol === 'https:' ? 'hosted' : this.hosting()?.system));
  /** When a phone last passed the test at the current address. */
  readonly testedAt = computed(
    () => this.event.details()?.phoneTest?.arrivals.find(({ address }) => address === this.current())?.at,
  );
  /** The tables whose phones kept sheets at an address that is gone, and have not brought them over. */
  readonly leftBehind = computed(() =>
    this.event.tables().flatMap(({ number, addresses }) => {
      const gone = addresses.filter((address) => this.current() && this.isGone(address));
      return gone.length > 0 ? { number, gone, heardSince: gone.length < addresses.length } : [];
    }),
  );

  async remember(cardsAddress: string): Promise<void> {
    if (cardsAddress !== this.printed()) await this.event.ask('PATCH ~', { body: { cardsAddress } });
  }

  private isGone(origin: string): boolean {
    const hosting = this.hosting();
    return hosting !== undefined && isGone(origin, location.origin, hosting.addresses);
  }
}
