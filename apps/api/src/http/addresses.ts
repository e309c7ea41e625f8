import { networkInterfaces } from 'node:os';

const EVERY_INTERFACE = ['0.0.0.0', '::'];
const VIRTUAL_INTERFACE =
  /^(docker|br-|veth|virbr|vbox|vmnet|vEthernet|utun|tun|tap|tailscale|zt|wg)|VirtualBox|VMware/i;

export function originOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}${port === 80 ? '' : `:${port}`}`;
}

/** The host by which this computer reaches a server that listens on `host`. */
export function ownHost(host: string): string {
  return EVERY_INTERFACE.includes(host) ? 'localhost' : host;
}

/** The origins at which other devices can reach a server that listens on `host`, with real networks before virtual ones. */
export function networkOrigins(host: string, port: number, interfaces = networkInterfaces()): string[] {
  if (/^(localhost|127\.|::1$)/.test(host)) return [];
  if (!EVERY_INTERFACE.includes(host)) return [originOf(host, port)];
  return Object.entries(interfaces)
    .sort(([one], [other]) => Number(VIRTUAL_INTERFACE.test(one)) - Number(VIRTUAL_INTERFACE.test(other)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .map(({ address }) => originOf(address, port));
}
