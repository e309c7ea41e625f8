// Seeded ways to spoil a value or a file. PLUNGE_FUZZ=N tries N times as many, from the seed PLUNGE_FUZZ_SEED.
import { Luck } from '../sheets/luck';

const TIMES = Number(process.env['PLUNGE_FUZZ'] ?? 1);
const SEED = process.env['PLUNGE_FUZZ_SEED'] ?? '1';

/** Each pass has a seed of its own, so that one that fails can be run alone. */
export const SEEDS = Array.from({ length: TIMES }, (_, pass) => String(Number(SEED) + pass));

export const ODD_TEXTS = [
  ...['', ' ', '\0', 'a\0b', '\ud800', 'a\udc00', '\u200b', '\u202e', '🦦'.repeat(120), 'a'.repeat(121)],
  ...['__proto__', 'constructor', 'toString', 'length', 'null', 'undefined', 'a', 'b', '-1', '1e99', 'NaN'],
  ...["'", '"', '\\', '%', '$&', '(', '<b>', '=1+1', '\r\n', 'http://a.test/\0', 'ß'.repeat(120)],
];
const ODD_NUMBERS = [
  0,
  -1,
  1,
  2,
  0.5,
  101,
  1000,
  2 ** 31 - 1,
  2 ** 31,
  -(2 ** 31) - 1,
  2 ** 53 - 1,
  1e14,
  1e308,
];
const ODD_VALUES = [null, true, false, [], {}, [null], [[]], [{}], { toString: 1 }, { length: 1e9 }];

type Place = [holder: Record<string, unknown>, key: string];

function placesIn(holder: unknown): Place[] {
  if (typeof holder !== 'object' || holder === null) return [];
  return Object.entries(holder).flatMap(([key, value]) => [[holder, key] as Place, ...placesIn(value)]);
}

export class Mischief extends Luck {
  /** A copy with one part changed. Most changes keep the part's type, as those get furthest. */
  spoiled<Value>(value: Value): Value {
    const top = JSON.parse(JSON.stringify({ value: value ?? null }));
    const places = placesIn(top);
    const [holder, key] = this.pick(places);
    const old = holder[key];
    const alike = places.map(([other, name]) => other[name]).filter((other) => typeof other === typeof old);
    const copyOf = (part: unknown) => JSON.parse(JSON.stringify(part));

    if (this.chance(0.1)) delete holder[key];
    else if (this.chance(0.2)) holder[key] = copyOf(this.pick([...ODD_VALUES, ...ODD_NUMBERS, ...ODD_TEXTS]));
    else if (this.chance(0.25)) holder[key] = copyOf(this.pick(alike));
    else if (typeof old === 'string') holder[key] = this.pick(['', old]) + this.pick(ODD_TEXTS);
    else if (typeof old === 'number') holder[key] = this.pick(ODD_NUMBERS);
    else if (typeof old === 'boolean') holder[key] = !old;
    else if (Array.isArray(old))
      holder[key] = this.pick([[...old, ...old], old.slice(1), [...old].reverse()]);
    else
      holder[key] = old
        ? { ...old, [this.pick(ODD_TEXTS)]: 1 }
        : copyOf(this.pick([...ODD_VALUES, ...ODD_NUMBERS]));
    return top.value;
  }

  /** A copy that is cut short, or has a few bytes changed. */
  damaged(file: Uint8Array) {
    const bytes = Buffer.from(file);
    if (this.chance(0.15)) return bytes.subarray(0, this.below(bytes.length));
    // Empty stretches are passed over, or a database's unused space would take most of the harm.
    const used = [...bytes.keys()].filter((at) => bytes[at] !== 0);
    for (let left = 1 + this.below(3); left > 0; left--)
      bytes[this.pick(used)] = this.pick([0, 255, this.below(256)]);
    return bytes;
  }

  /** For an address. Some are not even well encoded. */
  oddSegment() {
    if (this.chance(0.2)) return this.pick(['%', '%ff', '%ed%a0%80', '%2f', '%2e%2e%2f', 'a'.repeat(300)]);
    return encodeURIComponent(Buffer.from(String(this.pick([...ODD_TEXTS, ...ODD_NUMBERS]))).toString());
  }
}
