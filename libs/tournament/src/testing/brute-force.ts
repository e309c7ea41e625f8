import type { SwissInput } from '../swiss/field';
import type { Draft } from '../swiss/draft';
import { RuleBook } from './rule-book';

/** Judges drafts by trying every pairing of every later round. For a handful of teams only. */
export class BruteForce {
  private readonly book: RuleBook;
  private readonly drafts: Draft[];
  private readonly clean: { bye: string | null; pairs: bigint }[];
  private readonly known = new Map<string, number>();

  constructor(private readonly input: SwissInput) {
    this.book = new RuleBook(input);
    this.drafts = everyDraft(this.book.teams);
    this.clean = this.drafts
      .filter((draft) => this.book.costOfDraft(draft)[0] === 0)
      .map((draft) => ({ bye: draft.bye, pairs: this.pairsOf(draft) }));
  }

  /** One figure for each rule in order of importance, lower being better. */
  score(draft: Draft): number[] {
    const later = Math.max(0, this.input.plannedRounds - this.input.record.rounds - 1);
    const lost = later - this.cleanRounds(this.pairsOf(draft), withBye(this.book.byes, draft.bye), later);
    return this.book.costOfDraft(draft).toSpliced(3, 0, lost);
  }

  bestScore(): number[] {
    return this.drafts.map((draft) => this.score(draft)).sort(inOrder)[0];
  }

  /** The score of the pairing that would win if later rounds did not count. */
  shortSightedCost(): number[] {
    return this.drafts.map((draft) => this.book.costOfDraft(draft)).sort(inOrder)[0];
  }

  private cleanRounds(used: bigint, byes: Map<string, number>, limit: number): number {
    if (limit === 0) return 0;
    const key = `${used} ${[...byes.values()]} ${limit}`;
    if (this.known.has(key)) return this.known.get(key)!;
    const fewest = Math.min(...byes.values());
    let most = 0;
    for (const { bye, pairs } of this.clean) {
      if (most === limit) break;
      if ((used & pairs) !== 0n || (bye !== null && byes.get(bye) !== fewest)) continue;
      most = Math.max(most, 1 + this.cleanRounds(used | pairs, withBye(byes, bye), limit - 1));
    }
    this.known.set(key, most);
    return most;
  }

  private pairsOf({ matches }: Draft): bigint {
    const { teams } = this.book;
    const bit = (a: string, b: string) => 1n << BigInt(teams.indexOf(a) * teams.length + teams.indexOf(b));
    return matches.reduce((pairs, { a, b }) => pairs | bit(a, b) | bit(b, a), 0n);
  }
}

function everyDraft(teams: string[]): Draft[] {
  const without = (...gone: string[]) => teams.filter((team) => !gone.includes(team));
  if (teams.length === 0) return [{ matches: [], bye: null }];
  if (teams.length % 2 === 1)
    return teams.flatMap((bye) => everyDraft(without(bye)).map((draft) => ({ ...draft, bye })));
  const [a, ...others] = teams;
  return others.flatMap((b) =>
    everyDraft(without(a, b)).map(({ matches }) => ({ matches: [{ a, b }, ...matches], bye: null })),
  );
}

function withBye(byes: Map<string, number>, bye: string | null): Map<string, number> {
  return bye === null ? byes : new Map(byes).set(bye, byes.get(bye)! + 1);
}

function inOrder(x: number[], y: number[]): number {
  return x.map((value, rule) => value - y[rule]).find((difference) => difference !== 0) ?? 0;
}
