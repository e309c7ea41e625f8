// Everything after the # of /m. It never leaves the phone, and the cached page opens whatever it holds.

export type Destination =
  | { kind: 'welcome' }
  | { kind: 'practice' }
  /** `carried` is unchecked: anybody can make a link. */
  | { kind: 'table'; code: string; carried: unknown[] };

export const PRACTICE = 'practice';
const CARRIED = '&sheets=';

/** A code as typed or scanned, without its case, spaces and dashes. */
export function tidyCode(text: string): string {
  return text
    .replace(/[^a-z0-9]/gi, '')
    .toUpperCase()
    .slice(0, 64);
}

export function readFragment(hash: string): Destination {
  const [head = '', load] = hash.replace(/^#/, '').split(CARRIED);
  if (head === PRACTICE) return { kind: 'practice' };
  const code = tidyCode(head.replaceAll('%20', ''));
  return code ? { kind: 'table', code, carried: unpack(load) } : { kind: 'welcome' };
}

/** The link that opens a table at the desk's new address and brings these sheets along, if that is an address. */
export function carryingLink(
  typed: string,
  from: URL,
  code: string,
  sheets: readonly unknown[],
): string | undefined {
  const address = typed.trim();
  if (!/^(https?:\/\/)?[\w.[\]:-]+(\/\S*)?$/i.test(address)) return undefined;
  const whole = /^https?:/i.test(address);
  try {
    const url = new URL(whole ? address : `${from.protocol}//${address}`);
    if (!whole && !/:\d+(\/|$)/.test(address)) url.port = from.port;
    return `${url.origin}/m#${code}${CARRIED}${pack(sheets)}`;
  } catch {
    return undefined;
  }
}

function pack(sheets: readonly unknown[]): string {
  const bytes = new TextEncoder().encode(JSON.stringify(sheets));
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

function unpack(load: string | undefined): unknown[] {
  try {
    const bytes = Uint8Array.from(atob(load ?? ''), (letter) => letter.charCodeAt(0));
    const sheets: unknown = JSON.parse(new TextDecoder().decode(bytes));
    return Array.isArray(sheets) ? sheets : [];
  } catch {
    return [];
  }
}
