import {
  coachTeamSchema,
  coachViewSchema,
  type CoachTeamChange,
  type NewCoachTeam,
  type SignUpChange,
} from '@plunge/contracts';
import { editOwnTeam, enterTeam, withdrawOwnTeam } from '../commands/sign-up/coach-teams';
import { changeSignUp } from '../commands/sign-up/desk';
import { addSchools } from '../commands/sign-up/schools';
import { found } from '../model/refusal';
import type { Transaction } from '../model/transaction';
import { coachView } from '../queries/sign-up/coach-view';
import { MemoryEvent } from './memory-event';

/** Somebody with a school's link. */
export class Coach {
  constructor(
    private readonly event: MemoryEvent,
    readonly id: string,
    readonly name: string,
  ) {}

  static async of(event: MemoryEvent, name: string) {
    const [{ id }] = await event.run(addSchools, { schools: [{ name }] });
    return new Coach(event, id, name);
  }

  run<Args extends unknown[], Result>(
    command: (transaction: Transaction, schoolId: string, ...args: Args) => Promise<Result>,
    ...args: Args
  ) {
    const actor = { organizerId: this.id, name: this.name };
    return this.event.act((transaction) => command(transaction, this.id, ...args), actor);
  }

  view() {
    return coachViewSchema.parse(coachView(this.event.facts, this.id, this.event.now));
  }

  team(name: string) {
    return found(
      this.view().teams.find((team) => team.name === name),
      'team',
    );
  }

  enter(name: string, more: Partial<NewCoachTeam> = {}) {
    return this.run(enterTeam, coachTeamSchema.parse({ name, ...more }));
  }

  edit(name: string, change: Partial<CoachTeamChange>) {
    const { id, version } = this.team(name);
    return this.run(editOwnTeam, id, { version, ...change });
  }

  withdraw(name: string) {
    return this.run(withdrawOwnTeam, this.team(name).id);
  }
}

/** An event with the coaches of Oak and Elm. */
export async function signUp(teams: Parameters<typeof MemoryEvent.create>[0] = []) {
  const event = await MemoryEvent.create(teams);
  const set = (change: SignUpChange) => event.run(changeSignUp, change);
  const desk = () => event.view('desk/{eventId}/sign-up');
  return {
    event,
    oak: await Coach.of(event, 'Oak'),
    elm: await Coach.of(event, 'Elm'),
    desk,
    set,
    cap: (cap: number | null, index = 0) =>
      set({ divisionCaps: [{ divisionId: event.facts.divisions.all[index].id, cap }] }),
    close: () => set({ deadline: event.now }),
    names: () => event.facts.teams.all.map(({ name }) => name),
    waiting: () => desk().waitlist.map(({ name }) => name),
    latest: async () => (await event.history({ limit: 1 }))[0],
  };
}

export const TWO_DIVISIONS = [
  { name: 'Ants', division: 'Junior' },
  { name: 'Bees', division: 'Senior' },
];
