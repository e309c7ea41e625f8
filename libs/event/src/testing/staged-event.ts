// Runs a division with stages in memory. Teams are named by letters, and A is the first seed.
import type { Consent, NewTeam, TeamChange } from '@plunge/contracts';
import type { StagePlan } from '@plunge/tournament';
import { setStages } from '../commands/play/set-stages';
import { enterResult } from '../commands/results/corrections';
import { MemoryEvent } from './memory-event';

export class StagedEvent {
  private constructor(
    readonly event: MemoryEvent,
    readonly divisionId: string,
  ) {}

  /** `teams` may be letters, as in "ABCD". */
  static async create(teams: string | (string | Partial<NewTeam>)[], ...stages: StagePlan[]) {
    return StagedEvent.of(await MemoryEvent.create([...teams]), stages);
  }

  /** The first stage is seeded in the order of signing up. */
  static async of(event: MemoryEvent, [first, ...later]: StagePlan[]) {
    const { teams, divisions } = event.desk();
    const staged = new StagedEvent(event, divisions[0].id);
    await staged.setStages([{ seeding: teams.map(({ id }) => id), ...first }, ...later]);
    return staged;
  }

  setStages(stages: StagePlan[]) {
    return this.event.run(setStages, this.divisionId, { stages });
  }

  view() {
    return this.event.view('desk/{eventId}/divisions/{divisionId}/stages', { divisionId: this.divisionId });
  }

  stages() {
    return this.event.desk().divisions[0].stages;
  }

  /** Such as "1 A, 2 B, 3 C, 3 D". */
  places() {
    return this.view()
      .places.map(({ place, name }) => `${place} ${name}`)
      .join(', ');
  }

  /** Every match, drafts too, in order of rounds. `pair` is its teams' names in alphabetical order. */
  matches() {
    return this.stages()
      .flatMap((stage) => stage.rounds)
      .sort((x, y) => x.number - y.number)
      .flatMap(({ id: roundId, number }) =>
        this.event.view('desk/{eventId}/rounds/{roundId}', { roundId }).matches.map((match) => ({
          ...match,
          round: number,
          pair: [this.event.nameOf(match.a), this.event.nameOf(match.b)].sort().join(''),
        })),
      );
  }

  pairs(round: number) {
    return this.matches()
      .filter((match) => match.round === round)
      .map(({ pair }) => pair)
      .sort()
      .join(' ');
  }

  /** The latest match of two teams. */
  match(one: string, other: string) {
    const match = this.matches().findLast(({ pair }) => pair === [one, other].sort().join(''));
    if (!match) throw new Error(`${one} and ${other} have no match.`);
    return {
      ...match,
      sideOf: (name: string) => (this.event.nameOf(match.a) === name ? ('a' as const) : ('b' as const)),
    };
  }

  /** Enters a score such as "A 25–15 D" at the desk. */
  enter(score: string, consent?: Consent) {
    return this.event.correct(this.correction(score), consent);
  }

  /** What entering the score would do. */
  preview(score: string, consent?: Consent) {
    return this.event.previewCorrection(this.correction(score), consent);
  }

  /** Publishes and plays so many rounds, or all that are left. The earlier letter wins 30–10. */
  async play(rounds = Infinity) {
    for (let played = 0; played < rounds && this.stages().some(({ nextRound }) => nextRound); played++) {
      await this.event.publish();
      await this.event.finishRound();
    }
  }

  mark(name: string, status: TeamChange['status']) {
    return this.event.changeTeam(name, { status });
  }

  private correction(score: string) {
    const [one, ours, theirs, other] = score.split(/[ –]/);
    const { id, revision, sideOf } = this.match(one, other);
    const [a, b] = (sideOf(one) === 'a' ? [ours, theirs] : [theirs, ours]).map(Number);
    return enterResult(id, { revision, ending: { kind: 'played', points: { a, b } }, reason: 'Recount' });
  }
}
