// Rates teams and gives awards in memory. Teams and awards go by their names.
import type { Rating, Sheet } from '@plunge/scoresheet';
import { chooseWinners } from '../commands/awards/awards';
import { changeStage } from '../commands/play/stages';
import { MemoryEvent } from './memory-event';

export class AwardedEvent {
  private constructor(
    readonly event: MemoryEvent,
    private readonly ids: Map<string, string>,
  ) {}

  static async of(event: MemoryEvent, plannedRounds = 1) {
    const { teams, divisions } = event.desk();
    for (const { stages } of divisions) await event.run(changeStage, stages[0].id, { plannedRounds });
    return new AwardedEvent(event, new Map(teams.map(({ id, name }) => [name, id])));
  }

  id(team: string) {
    return this.ids.get(team) as string;
  }

  name(teamId: string) {
    return [...this.ids].find(([, id]) => id === teamId)?.[0] as string;
  }

  view() {
    return this.event.view('desk/{eventId}/awards');
  }

  shown() {
    return this.event.view('public/{slug}');
  }

  compliments(team: string) {
    const view = this.event.view('desk/{eventId}/compliments');
    return view.teams[this.id(team)];
  }

  awardId(title: string) {
    return this.view().awards.find((award) => award.title === title)?.id as string;
  }

  shortlist(title = 'Teamwork') {
    const list = this.view().shortlists[this.awardId(title)];
    return { ...list, names: list.candidates.map(({ team }) => this.name(team)) };
  }

  evidence(team: string, title = 'Teamwork') {
    const params = { eventId: this.event.id, awardId: this.awardId(title), teamId: this.id(team) };
    return this.event.view('desk/{eventId}/awards/{awardId}/teams/{teamId}', params).matches;
  }

  async choose(title: string, ...teams: string[]) {
    await this.event.run(chooseWinners, this.awardId(title), {
      teamIds: teams.map((team) => this.id(team)),
    });
  }

  /** Publishes a round, which every phone scores and rates. The team that signed up first wins, by more the earlier it did. */
  async play(rate: (team: string, table: number) => Rating | undefined = () => undefined) {
    await this.event.publish();
    const order = [...this.ids.keys()];
    const sheets: Sheet[] = [];
    for (let table = 1; table <= order.length / 2; table++) {
      const phone = this.event.phone(table);
      const sheet = phone.newSheet();
      const [a, b] = [sheet.teams.a.name, sheet.teams.b.name].map((team) => order.indexOf(team));
      const wins = Array<'a' | 'b'>(Math.max(1, 6 - Math.min(a, b))).fill(a < b ? 'a' : 'b');
      const ratings = (['a', 'b'] as const).flatMap((side) => {
        const rating = rate(sheet.teams[side].name, table);
        return rating ? [{ kind: 'rate', side, rating } as const] : [];
      });
      sheets.push(this.event.tapped(sheet, ...wins, 'submit', ...ratings));
      await phone.send(sheets.at(-1)!);
    }
    return sheets;
  }
}

/** A round robin in all but name, which Ants, Bees, Cats and Dogs finish in that order and are rated in too. */
export async function finishedDay() {
  const teams = ['Ants', 'Bees', 'Cats', 'Dogs'];
  const day = await AwardedEvent.of(await MemoryEvent.create(teams), 3);
  for (let round = 0; round < 3; round++) await day.play((team) => ({ teamwork: 5 - teams.indexOf(team) }));
  return day;
}

export const publicWinners = (day: AwardedEvent) =>
  day.shown().awards.map(({ title, winners }) => `${title}: ${winners.map(({ name }) => name).join(' ')}`);
