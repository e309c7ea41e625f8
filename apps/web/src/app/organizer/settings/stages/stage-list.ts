// Edits to a division's list of stages that always leave a list the server will take.
import { msg, type Message } from '@plunge/i18n';
import { isBracket, sourceIndex, type StagePlan } from '@plunge/tournament';

const POOL_SIZE = 4;

export interface Preset {
  name: Message;
  stages: StagePlan[];
}

function topBracket(count: number): StagePlan {
  return { kind: 'single-elimination', takes: { kind: 'top', count }, thirdPlace: true };
}

/** The usual formats that suit so many teams. */
export function presetsFor(teams: number): Preset[] {
  const swiss: StagePlan = { kind: 'swiss' };
  const pools = Math.max(2, Math.floor(teams / POOL_SIZE));
  const top = teams >= 12 ? 8 : 4;
  const presets: (Preset | false)[] = [
    { name: msg('settings.preset.swiss'), stages: [swiss] },
    teams > 4 && {
      name: msg('settings.preset.swissThenBracket', { count: 4 }),
      stages: [swiss, topBracket(4)],
    },
    teams > 8 && {
      name: msg('settings.preset.swissThenBracket', { count: 8 }),
      stages: [swiss, topBracket(8)],
    },
    teams >= 8 && {
      name: msg('settings.preset.swissThenBoth', { count: top }),
      stages: [
        swiss,
        topBracket(top),
        { ...swiss, takes: { kind: 'rest' }, carryOver: true, plannedRounds: Math.log2(top) },
      ],
    },
    teams <= 12 && { name: msg('settings.kind.round-robin'), stages: [{ kind: 'round-robin' }] },
    teams >= 6 && {
      name: msg('settings.preset.pools'),
      stages: [
        { kind: 'round-robin', pools },
        { kind: 'single-elimination', takes: { kind: 'top-of-pools', count: 2 }, thirdPlace: true },
      ],
    },
    {
      name: msg('settings.kind.single-elimination'),
      stages: [{ kind: 'single-elimination', thirdPlace: true }],
    },
    {
      name: msg('settings.kind.double-elimination'),
      stages: [{ kind: 'double-elimination', secondFinal: true }],
    },
  ];
  return presets.filter((preset) => preset !== false);
}

/** Whether two lists play the same kinds of stage with the same teams, whatever their finer settings. */
export function sameFormat(one: readonly StagePlan[], other: readonly StagePlan[]): boolean {
  const outline = ({ kind, takes, pools = 1 }: StagePlan): unknown[] => [
    kind,
    kind === 'round-robin' && pools > 1,
    takes?.kind ?? 'all',
    takes && 'count' in takes ? takes.count : 0,
  ];
  return one.map(outline).join() === other.map(outline).join();
}

/** The stages that can be added to the end of the list: a next one, and one for the rest. */
export function additions(plans: readonly StagePlan[]): { next?: StagePlan; rest?: StagePlan } {
  const lead = plans.findLast(({ takes }) => takes?.kind !== 'rest');
  const takes = plans.at(-1)?.takes;
  const pooled = lead?.kind === 'round-robin' && (lead.pools ?? 1) > 1;
  return {
    next:
      lead && !isBracket(lead)
        ? { ...topBracket(4), ...(pooled && { takes: { kind: 'top-of-pools', count: 2 } }) }
        : undefined,
    rest: takes && 'count' in takes ? { kind: 'swiss', takes: { kind: 'rest' } } : undefined,
  };
}

/** The list after a change, with each stage taking teams that the one before can give. */
export function mended(plans: readonly StagePlan[]): StagePlan[] {
  const kept: StagePlan[] = [];
  for (const plan of plans) {
    const { takes } = plan;
    const source = kept[sourceIndex([...kept, plan], kept.length)];
    if (takes?.kind === 'rest') {
      if (additions(kept).rest) kept.push(plan);
    } else if (!source) kept.push({ ...plan, takes: undefined, carryOver: undefined });
    else if (takes?.kind === 'top-of-pools' && (source.kind !== 'round-robin' || (source.pools ?? 1) === 1))
      kept.push({ ...plan, takes: { kind: 'top', count: Math.max(2, takes.count) } });
    else kept.push(plan);
  }
  return kept;
}
