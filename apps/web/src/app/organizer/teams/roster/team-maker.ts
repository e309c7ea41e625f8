import { computed, linkedSignal, signal, untracked, type Signal, type WritableSignal } from '@angular/core';
import type { NewTeam } from '@plunge/contracts';
import {
  asRosterTeam,
  DEFAULT_TEAM_SIZE,
  madeUpNames,
  nameKey,
  type Student,
  type TeamMaking,
} from '@plunge/tournament';
import { injectTranslator } from '../../../ui/language';
import {
  carriedOver,
  dealt,
  keyed,
  moved,
  nameFaults,
  NO_TEAMS,
  withEmptyTeam,
  type ClassTeams,
  type KeyedStudent,
  type Place,
} from './class-teams';

export type ExistingTeam = Pick<NewTeam, 'name' | 'schools' | 'players' | 'status'>;

const newSeed = (): string => crypto.getRandomValues(new Uint32Array(2)).join();

/** Makes teams of a list of students, and keeps what the teacher has done to them. */
export class TeamMaker {
  protected readonly t = injectTranslator();
  readonly size = signal(DEFAULT_TEAM_SIZE);
  readonly within = signal<'class' | 'school'>('class');
  readonly students = computed(() => keyed(this.list()));
  private seed = newSeed();
  /** Until the teacher has changed the teams, an edit to the list deals again, which keeps the teams even. */
  private arranged = false;

  private readonly taken = computed(() => this.existing().map(({ name }) => name));
  private readonly teamsByPlayer = computed(() => {
    const teams = new Map<string, ExistingTeam[]>();
    for (const team of this.existing().filter(({ status }) => status !== 'withdrawn'))
      for (const key of team.players.map(nameKey)) teams.set(key, [...(teams.get(key) ?? []), team]);
    return teams;
  });

  /** The keys of the students who play for one of the event's teams. Another desk may add one at any time. */
  private readonly onTeams = computed(
    () => this.students().flatMap((student) => (this.teamOf(student) ? student.key : [])),
    { equal: (one, other) => one.join('\n') === other.join('\n') },
  );

  readonly board: WritableSignal<ClassTeams> = linkedSignal<[KeyedStudent[], string[]], ClassTeams>({
    source: () => [this.students(), this.onTeams()],
    computation: ([students, onTeams], previous) =>
      untracked(() => {
        const [now, known] = [new Set(onTeams), new Set(previous?.source[1])];
        const board = students
          .filter(({ key }) => now.has(key) && !known.has(key))
          .reduce((each, student) => moved(each, student, 'absent'), previous?.value ?? NO_TEAMS);
        return (this.arranged ? carriedOver : dealt)(board, students, this.making());
      }),
  });
  readonly faults = computed(() => nameFaults(this.board(), this.taken()));
  readonly teams = computed((): NewTeam[] =>
    this.board()
      .teams.filter(({ students }) => students.length > 0)
      .map(asRosterTeam),
  );

  constructor(
    private readonly list: Signal<readonly Student[]>,
    private readonly existing: Signal<readonly ExistingTeam[]>,
  ) {}

  /** The event's team that a student plays for already. */
  teamOf({ name, school }: Student): string | undefined {
    return this.teamsByPlayer()
      .get(nameKey(name))
      ?.find(
        ({ schools }) => !school || schools.length === 0 || schools.map(nameKey).includes(nameKey(school)),
      )?.name;
  }

  shuffle(): void {
    this.seed = newSeed();
    this.arrange((board) => dealt(board, this.students(), this.making()));
  }

  move(student: KeyedStudent, to: Place): void {
    this.arrange((board) => moved(board, student, to));
  }

  addTeam(): void {
    this.arrange((board) => withEmptyTeam(board, this.making()));
  }

  rename(index: number, name: string): void {
    this.arrange(({ teams, absent }) => ({
      teams: teams.map((team, at) => (at === index ? { ...team, name } : team)),
      absent,
    }));
  }

  private arrange(change: (board: ClassTeams) => ClassTeams): void {
    this.board.set(change(this.board()));
    this.arranged = true;
  }

  private making(): Required<TeamMaking> {
    return {
      names: madeUpNames(this.t),
      size: this.size(),
      within: this.within(),
      seed: this.seed,
      taken: this.taken(),
    };
  }
}
