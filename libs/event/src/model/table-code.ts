import { msg } from '@plunge/i18n';
import { Refusal } from './refusal';
import { randomText, type Sources } from './sources';

/** No vowels, so a code spells nothing, and no characters that look alike. */
const ALPHABET = '23456789BCDFGHJKMNPQRSTVWXZ';

export function newTableCode(sources: Sources): string {
  return asPrinted(randomText(sources, ALPHABET, 8));
}

/** A code as its tent has it, however it was typed. */
export function asPrinted(typed: string): string {
  const characters = typed
    .replace(/%[0-9a-f]{2}/gi, '')
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '');
  return `${characters.slice(0, 4)}-${characters.slice(4)}`;
}

export function wrongCode(): Refusal {
  return new Refusal('wrong-code', msg('table-refusals.wrongCode'));
}
