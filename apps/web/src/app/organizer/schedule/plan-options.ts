import type { DeskDivision, Plan, Slot } from '@plunge/contracts';
import { joined, messageOf, msg, timeOfDay, type Message } from '@plunge/i18n';
import {
  planDay,
  planRest,
  type DayInput,
  type DayPlan,
  type DivisionOutlook,
  type RestPlan,
  type StagePlan,
} from '@plunge/tournament';
import { gamesIn, planName, stagesInWords } from './plan-words';

export interface PlanOption {
  shape: (DayPlan | RestPlan)['shape'];
  name: Message;
  pace: Message;
  /** It has Swiss rounds, which the planner explains at the first such option. */
  swiss: boolean;
  /** It ends after the time that the organizer gave. */
  late: boolean;
  lines: { stages: Message; sure?: Message }[];
  slots: Slot[];
  divisions: Plan['divisions'];
}

/** New formats until a round is published, and the stages as they are once there is a schedule or a round. */
export function planOptions(
  input: DayInput,
  outlook: readonly DivisionOutlook[],
  divisions: readonly DeskDivision[],
  timeZone: string,
): PlanOption[] {
  const published = outlook.some(({ stages }) => stages.some((stage) => stage.published.length > 0));
  const inWords = (id: string, stages: readonly StagePlan[], teams: number): Message => {
    const division = divisions.length > 1 && divisions.find((each) => each.id === id);
    const words = stagesInWords(stages, teams);
    return division ? joined([messageOf(division, 'name'), words], ': ') : words;
  };
  const timing = ({
    shape,
    waves,
    slots,
    endsAt,
  }: DayPlan | RestPlan): Pick<PlanOption, 'shape' | 'pace' | 'late' | 'slots'> => {
    const most = Math.max(...waves);
    const pace = msg('planner.pace', {
      rounds: waves.length,
      waves: Math.max(1, most),
      same: waves.every((count) => count === most),
      time: timeOfDay(endsAt, timeZone),
    });
    return { shape, slots, pace, late: endsAt > input.endsAt };
  };

  const kept = (published || input.timetable?.some(({ round }) => round) ? planRest(outlook, input) : []).map(
    (plan): PlanOption => ({
      ...timing(plan),
      name: plan.shape === 'as-set' ? msg('planner.sameFormat') : msg('planner.fewerRounds'),
      swiss: plan.divisions.some(({ stages }) => stages.some((stage) => stage.plan.kind === 'swiss')),
      lines: plan.divisions
        .filter(({ teams }) => teams >= 2)
        .map(({ id, teams, stages }) => {
          const plans = stages.map((stage) => ({ ...stage.plan, plannedRounds: stage.rounds }));
          return { stages: inWords(id, plans, teams) };
        }),
      divisions: plan.divisions
        .filter(({ stages }, index) => stages.some((stage, place) => stage !== outlook[index]?.stages[place]))
        .map(({ id, stages }) => ({ divisionId: id, stages: stages.map((stage) => stage.plan) })),
    }),
  );
  const fresh = (published ? [] : planDay(input)).map((plan): PlanOption => ({
    ...timing(plan),
    name: planName(plan),
    swiss: plan.divisions.some(({ stages }) => stages.some(({ kind }) => kind === 'swiss')),
    lines: plan.divisions.map(({ id, stages, teams, sureMatches }) => {
      const minutes = outlook.find((division) => division.id === id)?.matchMinutes ?? 0;
      return {
        stages: inWords(id, stages, teams),
        sure: msg('planner.sure', { matches: sureMatches, games: gamesIn(sureMatches, minutes) }),
      };
    }),
    divisions: plan.divisions.map(({ id, stages }) => ({ divisionId: id, stages })),
  }));
  // Before the day, the new formats already offer fewer rounds.
  const options = published ? kept : [...kept.filter(({ shape }) => shape === 'as-set'), ...fresh];
  return options.toSorted((one, other) => Number(one.late) - Number(other.late));
}
