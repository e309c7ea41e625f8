// Runs a division with stages through the API. Teams are named by letters, and A is the first seed.
import type { StagePlan } from '@plunge/tournament';
import type { TestEvent } from './test-event';

export class StagedEvent {
  private constructor(
    readonly event: TestEvent,
    readonly divisionId: string,
    private readonly names: Map<string | null, string>,
  ) {}

  /** The first stage is seeded in the order of signing up. */
  static async of(event: TestEvent, [first, ...later]: StagePlan[]) {
    const { teams, divisions } = await event.desk();
    const staged = new StagedEvent(event, divisions[0].id, new Map(teams.map(({ id, name }) => [id, name])));
    const stages = [{ seeding: teams.map(({ id }) => id), ...first }, ...later];
    await event.ok('PUT', `divisions/${staged.divisionId}/stages`, { stages });
    return staged;
  }

  view() {
    const { event, divisionId } = this;
    return event.organizer.snapshot('desk/{eventId}/divisions/{divisionId}/stages', {
      eventId: event.id,
      divisionId,
    });
  }

  async stages() {
    return (await this.event.desk()).divisions[0].stages;
  }

  /** Such as "1 A, 2 B, 3 C, 3 D". */
  async places() {
    return (await this.view()).places.map(({ place, name }) => `${place} ${name}`).join(', ');
  }

  /** Every match, drafts too, in order of rounds. `pair` is its teams' names in alphabetical order. */
  async matches() {
    const rounds = (await this.stages()).flatMap((stage) => stage.rounds).sort((x, y) => x.number - y.number);
    const views = await Promise.all(
      rounds.map(({ id }) =>
        this.event.organizer.snapshot('desk/{eventId}/rounds/{roundId}', {
          eventId: this.event.id,
          roundId: id,
        }),
      ),
    );
    return views.flatMap(({ matches }, index) =>
      matches.map((match) => ({
        ...match,
        round: rounds[index].number,
        pair: [this.names.get(match.a), this.names.get(match.b)].sort().join(''),
      })),
    );
  }

  async pairs(round: number) {
    return (await this.matches())
      .filter((match) => match.round === round)
      .map(({ pair }) => pair)
      .sort()
      .join(' ');
  }

  /** The latest match of two teams. */
  async match(one: string, other: string) {
    const match = (await this.matches()).findLast(({ pair }) => pair === [one, other].sort().join(''));
    if (!match) throw new Error(`${one} and ${other} have no match.`);
    return {
      ...match,
      sideOf: (name: string) => (this.names.get(match.a) === name ? ('a' as const) : ('b' as const)),
    };
  }

  /** Enters a score such as "A 25–15 D" at the desk, or with `preview` only asks what it would do. */
  async enter(score: string, { preview = false, ...more }: { preview?: boolean; bracket?: string } = {}) {
    const [one, ours, theirs, other] = score.split(/[ –]/);
    const { id, revision, sideOf } = await this.match(one, other);
    const ending = {
      kind: 'played',
      points: { [sideOf(one)]: Number(ours), [sideOf(other)]: Number(theirs) },
    };
    return this.event.ok('POST', `matches/${id}/results${preview ? '/preview' : ''}`, {
      revision,
      ending,
      reason: 'Recount',
      ...more,
    });
  }

  /** Publishes and plays so many rounds, or all that are left. The earlier letter wins 30–10. */
  async play(rounds = Infinity) {
    for (
      let played = 0;
      played < rounds && (await this.stages()).some(({ nextRound }) => nextRound);
      played++
    ) {
      await this.event.publish();
      await this.event.finishRound();
    }
  }

  async mark(name: string, status: string) {
    await this.event.ok('PATCH', `teams/${(await this.event.team(name)).id}`, { status });
  }
}
