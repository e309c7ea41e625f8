import { seededRandom } from '@plunge/tournament';

/** Every choice of a simulation, from one seed, and a count of what came of them. */
export class Luck {
  readonly counts: Record<string, number> = {};
  private readonly random: () => number;
  private ids = 0;

  constructor(private readonly seed: string) {
    this.random = seededRandom(seed);
  }

  chance(likelihood: number) {
    return this.random() < likelihood;
  }

  below(limit: number) {
    return Math.floor(this.random() * limit);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  readonly newId = () => `${this.seed}-${++this.ids}`;

  note(what: string) {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
  }
}
