import { Parser } from 'saxen';
import { type Archive, damagedWorkbook, overfullWorkbook } from './archive';

export type Attributes = () => Record<string, string | undefined>;

export interface XmlListener {
  open?: (tag: string, attributes: Attributes, empty: boolean) => void;
  close?: (tag: string) => void;
  /** Still escaped: see `unescapeXml`. */
  text?: (text: string) => void;
  done?: () => boolean;
}

/** Far more than any cell holds. The parser buffers an unfinished token, so this bounds its memory and time. */
const MAX_TOKEN_LENGTH = 500_000;
/** Enough for the results of the largest event, and read in a few seconds. */
const MAX_TAGS = 4_000_000;
const MAX_ATTRIBUTES = 4_000_000;
const MAX_IN_A_TAG = 30;
const DEEPEST = 100;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** Streams a part's XML to a listener, with tags stripped of their namespace prefix. */
export async function scanXml(archive: Archive, path: string, listener: XmlListener): Promise<void> {
  const { parsed } = archive;
  let [sinceLastTag, depth] = [0, 0];
  const counted = (attributes: ReturnType<Attributes>): ReturnType<Attributes> => {
    const { length } = Object.keys(attributes);
    if (length > MAX_IN_A_TAG) throw damagedWorkbook();
    if ((parsed.attributes += length) > MAX_ATTRIBUTES) throw overfullWorkbook();
    return attributes;
  };
  const parser = new Parser()
    .on('openTag', (name, attributes, _decode, empty) => {
      if (++parsed.tags > MAX_TAGS) throw overfullWorkbook();
      if (++depth > DEEPEST) throw damagedWorkbook();
      sinceLastTag = 0;
      listener.open?.(localName(name), () => counted(attributes()), empty);
    })
    .on('closeTag', (name) => {
      depth--;
      listener.close?.(localName(name));
    })
    .on('text', (text) => listener.text?.(text))
    .on('cdata', (text) => listener.text?.(text.replaceAll('&', '&amp;')))
    .on('error', () => {
      throw damagedWorkbook();
    });
  let started = false;
  for await (const piece of archive.read(path)) {
    if (sinceLastTag > MAX_TOKEN_LENGTH) throw damagedWorkbook();
    sinceLastTag += piece.length;
    parser.write(started ? piece : piece.trimStart());
    started = true;
    if (listener.done?.()) return;
  }
  if (started) parser.end();
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** Undoes XML's escapes (saxen's own decoder breaks emoji), then Excel's `_x000D_`. */
export function unescapeXml(text: string): string {
  if (!text.includes('&') && !text.includes('_x')) return text;
  return text
    .replace(/&(?:#(\d+|x[\da-fA-F]+)|(amp|lt|gt|quot|apos));/g, (whole, code?: string, name?: string) => {
      if (name) return ENTITIES[name] ?? whole;
      const point = Number(`0${code}`);
      return point <= 0x10ffff ? String.fromCodePoint(point) : whole;
    })
    .replace(/_x([\da-fA-F]{4})_/g, (_whole, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}
