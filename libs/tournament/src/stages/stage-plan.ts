import type { KeepSchoolsApart } from '../vocabulary';

export const STAGE_KINDS = ['swiss', 'round-robin', 'single-elimination', 'double-elimination'] as const;
export type StageKind = (typeof STAGE_KINDS)[number];

/** Which teams of the stage before go into this one. `rest` takes those that the stage listed above it leaves, and plays alongside it. */
export type Intake = { kind: 'all' | 'rest' } | { kind: 'top' | 'top-of-pools'; count: number };

/** One stage, as the organizer sets it. A setting that belongs to another kind of stage is ignored. */
export interface StagePlan {
  kind: StageKind;
  name?: string;
  /** Every team, unless it says otherwise. */
  takes?: Intake;
  /** A Swiss or round robin starts from the points and the meetings of the stage before. */
  carryOver?: boolean;
  /** Team ids, best first. Teams left out follow in the order that they would have had. */
  seeding?: readonly string[];
  /** Swiss. Until the organizer sets it, it follows the number of teams. */
  plannedRounds?: number;
  /** Swiss. */
  keepSchoolsApart?: KeepSchoolsApart;
  /** Round robin. */
  pools?: number;
  /** Single elimination. */
  thirdPlace?: boolean;
  /** Double elimination. */
  secondFinal?: boolean;
}

export function isBracket({ kind }: { kind: StageKind }): boolean {
  return kind === 'single-elimination' || kind === 'double-elimination';
}

/** The place in the list of the stage that feeds this one, or -1 for the first. */
export function sourceIndex(plans: readonly Pick<StagePlan, 'takes'>[], index: number): number {
  const leads = (plan: Pick<StagePlan, 'takes'>): boolean => plan.takes?.kind !== 'rest';
  const lead = plans.slice(0, index + 1).findLastIndex(leads);
  return plans.slice(0, Math.max(0, lead)).findLastIndex(leads);
}

/** No pool is left with a single team. */
export function poolCount({ kind, pools = 1 }: StagePlan, teams: number): number {
  return kind === 'round-robin' ? Math.max(1, Math.min(pools, Math.floor(teams / 2))) : 1;
}

export function stageName({ kind, name, takes, pools = 1 }: StagePlan): string {
  if (name) return name;
  const rest = takes?.kind === 'rest';
  if (kind === 'swiss') return rest ? 'Comeback rounds' : 'Swiss rounds';
  if (isBracket({ kind })) return rest ? 'Comeback bracket' : 'Bracket';
  if (pools > 1) return rest ? 'Comeback pools' : 'Pools';
  return rest ? 'Comeback round robin' : 'Round robin';
}

/** Why these stages cannot follow one another, if they cannot. */
export function flawInStages(plans: readonly StagePlan[]): string | undefined {
  for (const [index, { takes = { kind: 'all' } as const }] of plans.entries()) {
    const stage = `Stage ${index + 1}`;
    const source = plans[sourceIndex(plans, index)];
    const above = plans[index - 1]?.takes?.kind;
    if (index === 0 && takes.kind !== 'all') return 'The first stage takes every team.';
    if (takes.kind === 'rest' && above !== 'top' && above !== 'top-of-pools')
      return `${stage} takes the rest, so it must come straight after a stage that takes the top teams.`;
    if (source && isBracket(source))
      return `${stage} cannot follow a bracket, which already gives the final places.`;
    if (takes.kind === 'top-of-pools' && source?.kind !== 'round-robin')
      return `${stage} takes the top of each pool, but the stage before it has no pools.`;
    if (takes.kind === 'top' && takes.count < 2) return `${stage} needs at least two teams.`;
    if (takes.kind === 'top-of-pools' && takes.count * (source?.pools ?? 1) < 2)
      return `${stage} needs at least two teams.`;
  }
  return undefined;
}
