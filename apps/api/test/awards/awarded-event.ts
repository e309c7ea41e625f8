// Rates teams and gives awards through the API. Teams and awards go by their names.
import type { Rating, Sheet } from '@plunge/scoresheet';
import { tapped, type TestEvent } from '../support/test-event';

export class AwardedEvent {
  private constructor(
    readonly event: TestEvent,
    private readonly ids: Map<string, string>,
  ) {}

  static async of(event: TestEvent, plannedRounds = 1) {
    const { teams, divisions } = await event.desk();
    for (const { stages } of divisions) await event.ok('PATCH', `stages/${stages[0].id}`, { plannedRounds });
    return new AwardedEvent(event, new Map(teams.map(({ id, name }) => [name, id])));
  }

  id(team: string) {
    return this.ids.get(team) as string;
  }

  name(teamId: string) {
    return [...this.ids].find(([, id]) => id === teamId)?.[0] as string;
  }

  view() {
    return this.event.organizer.snapshot('desk/{eventId}/awards', { eventId: this.event.id });
  }

  shown() {
    return this.event.organizer.snapshot('public/{slug}', { slug: this.event.slug });
  }

  async compliments(team: string) {
    const view = await this.event.organizer.snapshot('desk/{eventId}/compliments', {
      eventId: this.event.id,
    });
    return view.teams[this.id(team)];
  }

  async awardId(title: string) {
    return (await this.view()).awards.find((award) => award.title === title)?.id as string;
  }

  async shortlist(title = 'Teamwork') {
    const list = (await this.view()).shortlists[await this.awardId(title)];
    return { ...list, names: list.candidates.map(({ team }) => this.name(team)) };
  }

  async evidence(team: string, title = 'Teamwork') {
    const params = { eventId: this.event.id, awardId: await this.awardId(title), teamId: this.id(team) };
    return (await this.event.organizer.snapshot('desk/{eventId}/awards/{awardId}/teams/{teamId}', params))
      .matches;
  }

  async choose(title: string, ...teams: string[]) {
    await this.event.ok('PUT', `awards/${await this.awardId(title)}/winners`, {
      teamIds: teams.map((team) => this.id(team)),
    });
  }

  /** Publishes a round, which every phone scores and rates. The team that signed up first wins, by more the earlier it did. */
  async play(rate: (team: string, table: number) => Rating | undefined = () => undefined) {
    await this.event.publish();
    const order = [...this.ids.keys()];
    const sheets: Sheet[] = [];
    for (let table = 1; table <= order.length / 2; table++) {
      const phone = await this.event.phone(table);
      const sheet = await phone.newSheet();
      const [a, b] = [sheet.teams.a.name, sheet.teams.b.name].map((team) => order.indexOf(team));
      const wins = Array<'a' | 'b'>(Math.max(1, 6 - Math.min(a, b))).fill(a < b ? 'a' : 'b');
      const ratings = (['a', 'b'] as const).flatMap((side) => {
        const rating = rate(sheet.teams[side].name, table);
        return rating ? [{ kind: 'rate', side, rating } as const] : [];
      });
      sheets.push(tapped(sheet, ...wins, 'submit', ...ratings));
      await phone.client.ok('PUT', `table/sheets/${sheet.id}`, sheets.at(-1));
    }
    return sheets;
  }
}
