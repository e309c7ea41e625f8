import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { Table } from '../events/table.entity';
import { Refusal } from '../refusal';
import { Throttle } from './throttle';

/** No vowels, so a code spells nothing, and no characters that look alike. */
const ALPHABET = '23456789BCDFGHJKMNPQRSTVWXZ';

export function newTableCode(): string {
  return asPrinted(Array.from({ length: 8 }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join(''));
}

/** A code as its tent has it, however it was typed. */
function asPrinted(typed: string): string {
  const characters = typed
    .replace(/%[0-9a-f]{2}/gi, '')
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '');
  return `${characters.slice(0, 4)}-${characters.slice(4)}`;
}

export function wrongCode(): Refusal {
  return new Refusal(
    'wrong-code',
    'This table code is wrong, or has been replaced. Scan the QR code on the table again, or ask at the desk.',
  );
}

@Injectable()
export class TableCodesService {
  private readonly throttle = new Throttle(200);
  /** Codes that have worked. They skip the throttle, so that somebody guessing cannot stop tables that are playing. */
  private readonly proven = new Set<string>();

  constructor(private readonly database: Database) {}

  async admit(typed: string | undefined, address: string): Promise<Table> {
    const code = asPrinted(typed ?? '');
    if (!this.proven.has(code)) this.throttle.check(address);
    const table = await this.database.read((manager) => manager.findOneBy(Table, { code }));
    if (!table) {
      this.throttle.count(address);
      throw wrongCode();
    }
    this.proven.add(code);
    return table;
  }
}
