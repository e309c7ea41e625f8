import { computed, inject, type Signal } from '@angular/core';
import { OpenEvent } from './open-event';
import { PhoneAddress } from './phone-address';

interface PublicSide {
  /** What names the event's public topics. The desk reads those, so it shows what the public really gets. */
  params: Signal<{ slug: string }>;
  /** A public page of the event, at an address that other devices can reach. */
  link(path: string, query?: Record<string, string>): string;
}

/** The open event's public topics and pages. Call it in an injection context. */
export function publicSide(): PublicSide {
  const [event, address] = [inject(OpenEvent), inject(PhoneAddress)];
  const params = computed(() => ({ slug: event.details()?.slug ?? '' }));
  return {
    params,
    link: (path, query) =>
      `${address.current() ?? location.origin}${path}?${new URLSearchParams({ event: params().slug, ...query })}`,
  };
}
