import { standings } from '../standings/standings';
import type { SwissInput } from '../swiss/field';
import type { Draft } from '../swiss/draft';

/** The pairing rules read straight from the meetings, sharing no code with the pairing that they check. */
export class RuleBook {
  readonly teams: string[];
  readonly byes = new Map<string, number>();
  private readonly points: Map<string, number>;
  private readonly schools: Map<string, readonly string[]>;
  private readonly met = new Map<string, number>();
  private readonly forbidden: Set<string>;
  private readonly fewestByes: number;

  constructor({ record, keepSchoolsApart, forbidden = [] }: SwissInput) {
    const apart =
      keepSchoolsApart === 'always' || (keepSchoolsApart !== 'never' && record.rounds < keepSchoolsApart);
    this.teams = record.teams
      .filter(({ status }) => status !== 'late' && status !== 'withdrawn')
      .map(({ id }) => id);
    this.points = new Map(standings(record).map((row) => [row.team, row.points + row.livePoints]));
    this.schools = new Map(record.teams.map(({ id, schools }) => [id, apart ? schools : []]));
    this.forbidden = new Set(forbidden.flatMap(([a, b]) => [`${a}|${b}`, `${b}|${a}`]));
    for (const team of this.teams) {
      const won = record.meetings.filter(
        ({ kind, a }) => a === team && (kind === 'bye' || kind === 'forfeit'),
      );
      this.byes.set(team, won.length);
    }
    this.fewestByes = Math.min(...this.byes.values());
    for (const meeting of record.meetings) {
      if (meeting.kind !== 'played' && meeting.kind !== 'running') continue;
      for (const key of [`${meeting.a}|${meeting.b}`, `${meeting.b}|${meeting.a}`]) {
        this.met.set(key, (this.met.get(key) ?? 0) + 1);
      }
    }
  }

  /** Rematches and forbidden pairs, third meetings, extra byes, school pairs, the bye's points, squared gaps. */
  costOf(a: string, b: string | null): number[] {
    if (b === null) return [0, 0, this.byes.get(a)! - this.fewestByes, 0, this.points.get(a)!, 0];
    const met = this.met.get(`${a}|${b}`) ?? 0;
    const broken = Number(met > 0) + Number(this.forbidden.has(`${a}|${b}`));
    const sameSchool = this.schools.get(a)!.some((school) => this.schools.get(b)!.includes(school));
    return [
      broken,
      Math.max(0, met - 1),
      0,
      Number(sameSchool),
      0,
      (this.points.get(a)! - this.points.get(b)!) ** 2,
    ];
  }

  costOfDraft({ matches, bye }: Draft): number[] {
    const costs = [
      ...matches.map(({ a, b }) => this.costOf(a, b)),
      ...(bye === null ? [] : [this.costOf(bye, null)]),
    ];
    return costs.reduce((sum, cost) => sum.map((value, rule) => value + cost[rule]), [0, 0, 0, 0, 0, 0]);
  }
}
