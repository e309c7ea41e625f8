import type { SeasonKind, SeasonSettings } from '@plunge/contracts';
import { earnedIn, seededRandom, shuffled } from '@plunge/tournament';
import type { SeasonSummary } from './event-summary';
import { dismissInSeason, joinInSeason, splitInSeason, type MarkChange } from './marks';
import { nearMatches } from './near-matches';
import { seasonField, type SeasonMark } from './season-field';
import { seasonTable } from './season-table';
import { deskSeason, publicSeason } from './season-views';

const SETTINGS = { id: 's', slug: 's', name: 'League', bestEvents: null, schoolTeams: 3, rankTop: null };

/** Each event is its teams from first to last, as in "Owls@Oak+Elm, Bees", or such a list for each division. */
class Season {
  readonly held: { summary: SeasonSummary; marks: Record<string, SeasonMark> }[] = [];
  private labels = 0;
  private readonly fresh = () => `label${++this.labels}`;

  constructor(...events: (string | Record<string, string>)[]) {
    for (const event of events) this.add(event);
  }

  add(event: string | Record<string, string>) {
    const number = this.held.length + 1;
    const divisions = Object.entries(typeof event === 'string' ? { Open: event } : event).map(
      ([name, list]) => {
        const finishes = list.split(', ').map((text, order) => ({ text, order, played: true }));
        const teams = earnedIn(finishes).map(({ text, place, tiedWith, points }) => ({
          id: text,
          name: text.split('@')[0],
          schools: text.split('@')[1]?.split('+') ?? [],
          result: {
            place,
            tiedWith,
            points,
            of: finishes.length,
            withdrawn: false,
            wins: 1,
            draws: 0,
            losses: 1,
          },
        }));
        return { name, nameMessage: null, teams };
      },
    );
    const head = {
      id: `e${number}`,
      name: `Week ${number}`,
      date: null,
      slug: null,
      createdAt: number,
      rankTop: null,
    };
    this.held.push({ summary: { ...head, state: 'counted', divisions }, marks: {} });
  }

  public(settings: Partial<SeasonSettings> = {}) {
    const season = { ...SETTINGS, ...settings };
    return publicSeason(season, seasonTable(this.field(), season));
  }

  desk(
    settings: Partial<SeasonSettings> = {},
    isOwner = true,
    eventIds = this.held.map(({ summary }) => summary.id),
  ) {
    const season = { ...SETTINGS, ...settings };
    return deskSeason(season, seasonTable(this.field(), season), { isOwner, eventIds: new Set(eventIds) });
  }

  teams(settings?: Partial<SeasonSettings>) {
    return lines(this.public(settings).divisions.flatMap(({ teams }) => teams));
  }

  suggestions() {
    const steps = nearMatches(this.field());
    let step = steps.next();
    while (!step.done) step = steps.next();
    return step.value.map(({ kind, one, other }) => `${kind} ${one.name}/${other.name}`);
  }

  join(kind: SeasonKind, one: string, other: string) {
    this.apply(
      joinInSeason(
        this.field(),
        { kind, one: this.find(kind, one), other: this.find(kind, other) },
        this.fresh,
      ),
    );
  }

  dismiss(kind: SeasonKind, one: string, other: string) {
    this.apply(
      dismissInSeason(
        this.field(),
        { kind, one: this.find(kind, one), other: this.find(kind, other) },
        this.fresh,
      ),
    );
  }

  split(kind: SeasonKind, ...members: string[]) {
    this.apply(
      splitInSeason(
        this.field(),
        { kind, members: members.map((each) => this.find(kind, each)) },
        this.fresh,
      ),
    );
  }

  private field() {
    return seasonField(this.held.toReversed());
  }

  /** Such as "e1 Owls". */
  private find(kind: SeasonKind, text: string) {
    const members = this.field()[kind].flat();
    return (
      members.find(({ eventId, name }) => `${eventId} ${name}` === text) ?? { eventId: 'none', id: 'none' }
    );
  }

  private apply(changes: MarkChange[]) {
    for (const { eventId, id, mark } of changes) {
      const { marks } = this.held.find(({ summary }) => summary.id === eventId)!;
      marks[id] = { ...marks[id], ...mark };
    }
  }
}

function lines(rows: { rank: number | null; name: string; points: number | null }[]) {
  return rows.map(({ rank, name, points }) => `${rank ?? '-'} ${name} ${points ?? '-'}`).join(', ');
}

describe('totals', () => {
  const season = new Season('A, B, C', 'B, C, D', 'C, A');

  it('add up every event, or the best few', () => {
    expect(season.teams()).toBe('1 C 165, 2 B 155, 3 A 110, 4 D 10');
    expect(season.teams({ bestEvents: 1 })).toBe('1 A 100, 1 B 100, 1 C 100, 4 D 10');
  });

  it('say what each event gave, and which do not count', () => {
    const { results, wins } = season.public({ bestEvents: 2 }).divisions[0].teams[1];
    expect(
      results.map(({ event, finish, dropped }) => [event, finish?.place, finish?.points, dropped]),
    ).toEqual([
      [0, 3, 10, true],
      [1, 2, 55, false],
      [2, 1, 100, false],
    ]);
    expect(wins).toBe(3);
  });

  it('match divisions, teams and schools by name, whatever the capitals and spacing', () => {
    const { divisions } = new Season(
      { Juniors: 'Red Owls@Oak, Bees@Oak', Seniors: 'Bees@Elm, Cats' },
      { JUNIORS: 'red  owls@OAK, Bees@Elm' },
    ).public();
    expect(divisions.map(({ teams }) => lines(teams))).toEqual([
      '1 red  owls 200, 2 Bees 10, 2 Bees 10',
      '1 Bees 100, 2 Cats 10',
    ]);
  });

  it('give a school its best teams of each event in any division, and a shared team to each of its schools', () => {
    const shared = new Season({ J: 'A@Oak, B@Oak+Elm, C@Oak, D', S: 'E@Oak, F@Elm' }, { J: 'C@Oak, G@Elm' });
    expect(lines(shared.public().schools)).toBe('1 Oak 370, 2 Elm 90');
    expect(lines(shared.public({ schoolTeams: 1, bestEvents: 1 }).schools)).toBe('1 Oak 200, 2 Elm 80');
  });

  it('put events in the order of their dates', () => {
    const dated = new Season('A, B', 'A, B');
    [dated.held[0].summary.date, dated.held[1].summary.date] = ['2027-02-01', '2027-01-01'];
    expect(dated.public().events.map(({ name }) => name)).toEqual(['Week 2', 'Week 1']);
  });
});

describe('joining and splitting', () => {
  it('suggests schools first, and a join of schools joins their teams', () => {
    const season = new Season(
      'Owls@Lincoln Elem., Eagles@Adams',
      'Owls@Lincoln Elementary, The Eagels@Adams',
    );
    expect(season.suggestions()).toEqual([
      'school Lincoln Elem./Lincoln Elementary',
      'team Owls/Owls',
      'team Eagles/The Eagels',
    ]);
    season.join('school', 'e1 Lincoln Elem.', 'e2 Lincoln Elementary');
    expect(season.suggestions()).toEqual(['team Eagles/The Eagels']);
    expect(season.teams()).toBe('1 Owls 200, 2 Eagles 10, 2 The Eagels 10');
    expect(lines(season.public().schools)).toBe('1 Lincoln Elementary 200, 2 Adams 20');
  });

  it('suggests no teams of one event, of two schools or of two divisions, and none that were dismissed', () => {
    const season = new Season(
      { J: 'Owl, Owls, Bees@Oak, Foxes', S: 'Hawk' },
      { J: 'Bees@Elm, Hawks, Foxess' },
    );
    expect(season.suggestions()).toEqual(['team Foxes/Foxess']);
    season.dismiss('team', 'e1 Foxes', 'e2 Foxess');
    season.add({ J: 'Foxes' });
    expect(season.suggestions()).toEqual([]);
  });

  it('holds a join for later events, and a split takes it back', () => {
    const season = new Season('Owls, Bees', 'Hawks, Bees');
    season.join('team', 'e1 Owls', 'e2 Hawks');
    season.add('Owls, Bees');
    expect(season.teams()).toBe('1 Owls 300, 2 Bees 30');
    season.split('team', 'e2 Hawks');
    expect(season.teams()).toBe('1 Owls 200, 2 Hawks 100, 3 Bees 30');
  });

  it('splits two schools of one name along with their teams, and does not suggest them again', () => {
    const season = new Season('Owls@Lincoln, Bees', 'Bees, Cats@Lincoln');
    season.split('school', 'e1 Lincoln');
    expect([lines(season.public().schools), season.suggestions()]).toEqual([
      '1 Lincoln 100, 2 Lincoln 10',
      [],
    ]);
  });

  it('refuses what cannot be, with its cause', () => {
    const season = new Season({ J: 'A, B', S: 'X, Y' }, { J: 'B, C' });
    season.join('team', 'e1 A', 'e2 C');
    expect(() => season.join('team', 'e2 C', 'e1 B')).toThrow('Both teams are in Week 1');
    expect(() => season.join('team', 'e2 B', 'e1 X')).toThrow('different divisions');
    expect(() => season.join('team', 'e2 B', 'e2 Z')).toThrow('That team does not exist');
    expect(() => season.split('team', 'e1 B', 'e2 B')).toThrow('Leave at least one');
    expect(() => season.split('team', 'e1 A', 'e2 B')).toThrow('no longer in the same row');
  });
});

describe('ranking only the top', () => {
  const make = () =>
    new Season('Z@Oak, Y@Elm, B@Ash, A@Fir', 'Z@Oak, B@Ash, Y@Elm, A@Fir', 'Z@Oak, X@Yew, A@Fir');

  it('ranks a tie across the limit whole, and lists the rest by name', () => {
    expect(make().teams({ rankTop: 2 })).toBe('1 Z 300, 2 B 110, 2 Y 110, - A -, - X -');
  });

  it("takes the smallest limit of its events, and shows no place below an event's own", () => {
    const season = make();
    season.held[0].summary.rankTop = 2;
    const { rankedTo, divisions, schools } = season.public({ rankTop: 4 });
    expect(rankedTo).toBe(2);
    expect(divisions[0].teams[1].results.map(({ finish }) => finish?.place)).toEqual([undefined, 2]);
    expect(lines(schools)).toBe('1 Oak 300, 2 Ash -, 2 Elm 110, - Fir -, - Yew -');
  });

  it("shows an organizer past their own limits, and not past another's", () => {
    const season = make();
    const ranked = (...viewer: Parameters<Season['desk']>) =>
      season.desk(...viewer).divisions[0].teams.filter(({ rank }) => rank).length;
    expect([ranked({ rankTop: 1 }), ranked({ rankTop: 1 }, false)]).toEqual([5, 1]);
    season.held[0].summary.rankTop = 1;
    expect([ranked({}), ranked({}, true, ['e2', 'e3'])]).toEqual([5, 1]);
  });

  it('does not rank the lower teams by ranking their schools', () => {
    const { schools } = new Season('Z@Oak, Y@Oak, X@Oak, M@Pine, C@Elm, K@Ash').public({ rankTop: 3 });
    expect(lines(schools)).toBe('1 Oak 246, - Ash -, - Elm -, - Pine -');
  });

  it('shows the same however the lower teams finished', () => {
    const random = seededRandom('lower teams');
    const lower = ['A@Ash', 'B@Elm', 'C@Fir', 'D@Yew', 'E'];
    const pages = Array.from({ length: 30 }, () => {
      const season = new Season(
        ...[1, 2, 3].map(() => ['Y@Oak', 'Z@Pine', ...shuffled(lower, random)].join(', ')),
      );
      season.held[1].summary.rankTop = 2;
      return JSON.stringify(season.public({ bestEvents: 2 }));
    });
    expect(new Set(pages).size).toBe(1);
  });
});
