import { networkInterfaces } from 'node:os';
import { ADAPTER_KINDS, type Adapter } from '@plunge/contracts';
import { adapterKind } from './adapter-kind';

const EVERY_INTERFACE = ['0.0.0.0', '::'];
/** Link-local addresses, and 192.0.0.0/29, which a computer gives itself on an IPv6-only network. No phone can reach either. */
const UNREACHABLE = /^169\.254\.|^192\.0\.0\.[0-7]$/;

export function originOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}${port === 80 ? '' : `:${port}`}`;
}

/** The host by which this computer reaches a server that listens on `host`. */
export function ownHost(host: string): string {
  return EVERY_INTERFACE.includes(host) ? 'localhost' : host;
}

/** This computer's adapters on which a server that listens on `host` can be reached, likeliest first. */
export function networkAdapters(
  host: string,
  port: number,
  interfaces = networkInterfaces(),
  platform = process.platform,
): Adapter[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(
          ({ family, internal, address }) => family === 'IPv4' && !internal && !UNREACHABLE.test(address),
        )
        .filter(({ address }) => address === host || EVERY_INTERFACE.includes(host))
        .map((each) => ({
          address: originOf(each.address, port),
          name,
          kind: adapterKind(name, each, platform),
        })),
    )
    .sort((one, other) => ADAPTER_KINDS.indexOf(one.kind) - ADAPTER_KINDS.indexOf(other.kind));
}

/** The origins at which other devices can reach a server that listens on `host`, likeliest first. */
export function networkOrigins(host: string, port: number, interfaces = networkInterfaces()): string[] {
  if (/^(localhost|127\.|::1$)/.test(host) || UNREACHABLE.test(host)) return [];
  if (!EVERY_INTERFACE.includes(host)) return [originOf(host, port)];
  return networkAdapters(host, port, interfaces).map(({ address }) => address);
}

/** Whether a caller's IP address is one of this computer's. */
export function isOwnAddress(caller: string, interfaces = networkInterfaces()): boolean {
  const plain = caller.replace(/^::ffff:|%.*/g, '');
  return Object.values(interfaces).some((addresses) => addresses?.some(({ address }) => address === plain));
}
