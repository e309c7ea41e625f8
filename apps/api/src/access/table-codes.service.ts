import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { Gathering } from '../database/gathering';
import { rowsWith } from '../database/plain-sql';
import { Table } from '../events/table.entity';
import { Refusal } from '../refusal';
import { Throttle, tooManyTries } from './throttle';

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
  private readonly throttle = new Throttle(200, 50);
  /** Codes that have worked. They skip the throttle, so that somebody guessing cannot stop tables that are playing. */
  private readonly proven = new Set<string>();
  private readonly lookUps = new Gathering<string, Map<string, Table>>((_, close) =>
    this.database.read(async (manager) => {
      const tables = await rowsWith(manager, Table, 'code', close());
      return new Map(tables.map((table) => [table.code, table]));
    }),
  );

  constructor(private readonly database: Database) {}

  async admit(typed: string | undefined, address: string): Promise<Table> {
    const code = asPrinted(typed ?? '');
    const table = (await this.lookUps.join('', code)).get(code);
    if (table && this.proven.has(code)) return table;
    // A right code waits its turn like a wrong one, or a guesser would need only to watch for a quick answer.
    const turn = this.throttle.turn(address);
    if (!table) this.throttle.count(address);
    await turn;
    if (!table) throw turn ? tooManyTries() : wrongCode();
    this.proven.add(code);
    return table;
  }
}
