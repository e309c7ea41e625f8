import type { DeskDivision, Plan, Slot } from '@plunge/contracts';
import {
  planDay,
  planRest,
  type DayInput,
  type DayPlan,
  type DivisionOutlook,
  type RestPlan,
} from '@plunge/tournament';
import { timeOfDay } from '../../ui/time-of-day';
import { counted } from '../../ui/wording';
import { gamesIn, planName, stagesInWords } from './plan-words';

export interface PlanOption {
  shape: (DayPlan | RestPlan)['shape'];
  name: string;
  pace: string;
  /** It ends after the time that the organizer gave. */
  late: boolean;
  lines: { stages: string; sure?: string }[];
  slots: Slot[];
  divisions: Plan['divisions'];
}

/** New formats until a round is published, and the stages as they are once there is a timetable or a round. */
export function planOptions(
  input: DayInput,
  outlook: readonly DivisionOutlook[],
  divisions: readonly DeskDivision[],
  timeZone: string,
): PlanOption[] {
  const published = outlook.some(({ stages }) => stages.some((stage) => stage.published.length > 0));
  const prefix = (id: string): string =>
    divisions.length > 1 ? `${divisions.find((division) => division.id === id)?.name}: ` : '';
  const timing = ({
    shape,
    waves,
    slots,
    endsAt,
  }: DayPlan | RestPlan): Pick<PlanOption, 'shape' | 'pace' | 'late' | 'slots'> => {
    const most = Math.max(...waves);
    const inWaves =
      most > 1 ? ` in ${waves.every((count) => count === most) ? '' : 'up to '}${most} waves` : '';
    const pace = `${counted(waves.length, 'round')}${inWaves}, over by ${timeOfDay(endsAt, timeZone)}`;
    return { shape, slots, pace, late: endsAt > input.endsAt };
  };

  const kept = (published || input.timetable?.some(({ round }) => round) ? planRest(outlook, input) : []).map(
    (plan): PlanOption => ({
      ...timing(plan),
      name: plan.shape === 'as-set' ? 'The same format' : 'Fewer Swiss rounds',
      lines: plan.divisions
        .filter(({ teams }) => teams >= 2)
        .map(({ id, teams, stages }) => {
          const plans = stages.map((stage) => ({ ...stage.plan, plannedRounds: stage.rounds }));
          return { stages: `${prefix(id)}${stagesInWords(plans, teams)}.` };
        }),
      divisions: plan.divisions
        .filter(({ stages }, index) => stages.some((stage, place) => stage !== outlook[index]?.stages[place]))
        .map(({ id, stages }) => ({ divisionId: id, stages: stages.map((stage) => stage.plan) })),
    }),
  );
  const fresh = (published ? [] : planDay(input)).map((plan): PlanOption => ({
    ...timing(plan),
    name: planName(plan),
    lines: plan.divisions.map(({ id, stages, teams, sureMatches }) => {
      const minutes = outlook.find((division) => division.id === id)?.matchMinutes ?? 0;
      return {
        stages: `${prefix(id)}${stagesInWords(stages, teams)}.`,
        sure: `${counted(sureMatches, 'match', 'matches')}, about ${counted(gamesIn(sureMatches, minutes), 'game')}`,
      };
    }),
    divisions: plan.divisions.map(({ id, stages }) => ({ divisionId: id, stages })),
  }));
  // Before the day, the new formats already offer fewer rounds.
  const options = published ? kept : [...kept.filter(({ shape }) => shape === 'as-set'), ...fresh];
  return options.toSorted((one, other) => Number(one.late) - Number(other.late));
}
