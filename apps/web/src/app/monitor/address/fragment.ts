// Everything after the # of /m. It never leaves the phone, and the cached page opens whatever it holds.

export type Destination =
  | { kind: 'welcome' }
  | { kind: 'practice' }
  /** It names no address to go to, since anybody can make a link. The monitor types that. */
  | { kind: 'moved' }
  /** `carried` and the origin that it is `from` are unchecked. `others` are the codes of the phone's other tables. */
  | { kind: 'table'; code: string; others: string[]; carried: unknown[]; from?: string };

export const PRACTICE = 'practice';
const CARRIED = '&sheets=';
const FROM = '&from=';
const OTHER = '&table=';
/** More than one monitor can keep. Wrong codes use up the tries that the whole school shares. */
const MAX_TABLES = 12;

/** A code as typed or scanned, without its case, spaces and dashes. */
export function tidyCode(text: string): string {
  return text
    .replace(/[^a-z0-9]/gi, '')
    .toUpperCase()
    .slice(0, 64);
}

export function readFragment(hash: string): Destination {
  const [tables = '', load] = hash.replace(/^#/, '').split(CARRIED);
  const [head = '', from] = tables.split(FROM);
  if (head === PRACTICE || head === 'moved') return { kind: head };
  const [code, ...others] = head.replaceAll('%20', '').split(OTHER, MAX_TABLES).map(tidyCode);
  return code
    ? { kind: 'table', code, others: others.filter(Boolean), carried: unpack(load), from }
    : { kind: 'welcome' };
}

/** The link that opens these tables at the desk's new address, if that is an address. It shows the first, and brings the sheets along. */
export function carryingLink(
  typed: string,
  from: URL,
  codes: readonly string[],
  sheets: readonly unknown[],
): string | undefined {
  const address = typed.trim();
  if (!/^(https?:\/\/)?[\w.[\]:-]+(\/\S*)?$/i.test(address)) return undefined;
  const whole = /^https?:/i.test(address);
  // A laptop has no certificate, even if the console that the event came from had one.
  const protocol = /^[\d.]+:\d/.test(address) ? 'http:' : from.protocol;
  try {
    const url = new URL(whole ? address : `${protocol}//${address}`);
    if (!whole && !/:\d+(\/|$)/.test(address)) url.port = from.port;
    return `${url.origin}/m#${codes.join(OTHER)}${FROM}${from.origin}${CARRIED}${pack(sheets)}`;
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
