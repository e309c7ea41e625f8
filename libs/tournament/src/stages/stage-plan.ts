import { msg, verbatim, type Message } from '@plunge/i18n';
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

export function stageName({ kind, name, takes, pools = 1 }: StagePlan): Message {
  if (name) return verbatim(name);
  const rest = takes?.kind === 'rest';
  if (kind === 'swiss') return rest ? msg('names.comebackRounds') : msg('names.swissRounds');
  if (isBracket({ kind })) return rest ? msg('names.comebackBracket') : msg('names.bracket');
  if (pools > 1) return rest ? msg('names.comebackPools') : msg('names.pools');
  return rest ? msg('names.comebackRoundRobin') : msg('names.roundRobin');
}

/** Why these stages cannot follow one another, if they cannot. */
export function flawInStages(plans: readonly StagePlan[]): Message | undefined {
  for (const [index, { takes = { kind: 'all' } as const }] of plans.entries()) {
    const stage = index + 1;
    const source = plans[sourceIndex(plans, index)];
    const above = plans[index - 1]?.takes?.kind;
    if (index === 0 && takes.kind !== 'all') return msg('stages.firstTakesAll');
    if (takes.kind === 'rest' && above !== 'top' && above !== 'top-of-pools')
      return msg('stages.restMustFollowTop', { stage });
    if (source && isBracket(source)) return msg('stages.afterBracket', { stage });
    if (takes.kind === 'top-of-pools' && source?.kind !== 'round-robin')
      return msg('stages.noPoolsBefore', { stage });
    if (takes.kind === 'top' && takes.count < 2) return msg('stages.needsTwoTeams', { stage });
    if (takes.kind === 'top-of-pools' && takes.count * (source?.pools ?? 1) < 2)
      return msg('stages.needsTwoTeams', { stage });
  }
  return undefined;
}
