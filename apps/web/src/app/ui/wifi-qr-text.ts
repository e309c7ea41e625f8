import type { Wifi } from '@plunge/contracts';

function escaped(text: string): string {
  return text.replace(/[\\;,:"]/g, '\\$&');
}

/** What a QR code must say for a phone's camera to offer to join the network. */
export function wifiQrText({ name, password, hidden }: Wifi): string {
  const network = password
    ? `T:WPA;S:${escaped(name)};P:${escaped(password)};`
    : `T:nopass;S:${escaped(name)};`;
  return `WIFI:${network}${hidden ? 'H:true;' : ''};`;
}
