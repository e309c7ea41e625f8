// Every code is one large number in Crockford's base 32, whose digits fit QR's alphanumeric mode and are hard to misread.
// Each field takes only the room that its choices need. The version comes out first, and the check digits come last.

// Not translated: an alphabet.
export const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const MAX_CODE_LENGTH = 4000;
const VERSION = 1;
const VERSIONS = 4;

/** `newer`: it is whole, but a later release wrote it. */
export type CodeFault = 'damaged' | 'newer';

/** The whole number leaves 1 when divided by the prime, so no one wrong digit or swap of neighbors goes unnoticed. */
export interface Check {
  digits: bigint;
  prime: bigint;
}

export const SHORT_CHECK: Check = { digits: 3n, prime: 32_749n };
export const LONG_CHECK: Check = { digits: 6n, prime: 1_073_741_789n };

export class Writer {
  private value = 0n;
  private scale = 1n;

  constructor(version = VERSION) {
    this.number(version - 1, VERSIONS);
  }

  /** From 0 to `choices - 1`. */
  number(number: number, choices: number): void {
    // Not translated: only a fault in the program gets here.
    if (!(number >= 0 && number < choices)) throw new RangeError(`A code has no room for ${number}.`);
    this.value += BigInt(number) * this.scale;
    this.scale *= BigInt(choices);
  }

  /** Any count, which is shortest below `step`. */
  count(count: number, step: number): void {
    for (let left = count; left >= step; left -= step) this.number(step, step + 1);
    this.number(count % step, step + 1);
  }

  flag(flag: boolean | undefined): void {
    this.number(flag ? 1 : 0, 2);
  }

  digits(digits: string): void {
    for (const digit of digits) this.number(DIGITS.indexOf(digit), 32);
  }

  finish({ digits, prime }: Check): string {
    // A leading 1 marks where the fields end.
    const body = (this.value + this.scale) * 32n ** digits;
    const whole = body + ((prime + 1n - (body % prime)) % prime);
    return Array.from(whole.toString(32), (digit) => DIGITS[parseInt(digit, 32)]).join('');
  }
}

class Unreadable extends Error {
  constructor(readonly fault: CodeFault) {
    super(fault);
  }
}

export class Reader {
  constructor(private value: bigint) {}

  get isFinished(): boolean {
    return this.value === 1n;
  }

  number(choices: number): number {
    const number = Number(this.value % BigInt(choices));
    this.value /= BigInt(choices);
    if (this.value === 0n) throw new Unreadable('damaged');
    return number;
  }

  count(step: number): number {
    for (let count = 0; ; count += step) {
      const part = this.number(step + 1);
      if (part < step) return count + part;
    }
  }

  flag(): boolean {
    return this.number(2) === 1;
  }

  digits(length: number): string {
    return Array.from({ length }, () => DIGITS[this.number(32)]).join('');
  }

  list<Item>(step: number, item: () => Item): Item[] {
    return Array.from({ length: this.count(step) }, item);
  }
}

/** What a number stands for. Lists only grow, so one beyond the end is from a later release. */
export function numbered<Item>(list: readonly Item[], place: number): Item {
  const item = list[place];
  if (item === undefined) throw new Unreadable('newer');
  return item;
}

/** Case, spaces and dashes do not matter, and O, I and L are read as 0, 1 and 1. */
export function read<Fields>(
  text: string,
  { digits, prime }: Check,
  fields: (reader: Reader) => Fields,
): Fields | { fault: CodeFault } {
  const typed = text.toUpperCase().replace(/[\s\p{Pd}]/gu, '');
  const values = Array.from(typed.replaceAll('O', '0').replace(/[IL]/g, '1'), (one) => DIGITS.indexOf(one));
  if (values.length > MAX_CODE_LENGTH || values.includes(-1) || values[0] === 0) return { fault: 'damaged' };
  const whole = values.reduce((sum, value) => sum * 32n + BigInt(value), 0n);
  if (whole % prime !== 1n) return { fault: 'damaged' };
  try {
    const reader = new Reader(whole / 32n ** digits);
    if (reader.number(VERSIONS) + 1 !== VERSION) return { fault: 'newer' };
    const found = fields(reader);
    return reader.isFinished ? found : { fault: 'damaged' };
  } catch (error) {
    if (error instanceof Unreadable) return { fault: error.fault };
    throw error;
  }
}
