// Runs an event through the API, for tests that are about something else.
import { randomUUID } from 'node:crypto';
import type { EventSummary, NewTeam } from '@plunge/contracts';
import type { Outcome } from '@plunge/rules';
import { firstSheet, record, withSecret, type Sheet, type Tap } from '@plunge/scoresheet';
import { Client } from './client';

export const ORGANIZER = { name: 'Organizer', password: 'four score and seven' };

/** A client that is signed in as the first organizer. */
export async function setUp(origin: string, token: string) {
  const organizer = new Client(origin);
  await organizer.ok('POST', 'access/setup', { token, ...ORGANIZER });
  return organizer;
}

/** The sheet after some taps. An outcome stands for the tap that ends the game with it. */
export function tapped(sheet: Sheet, ...taps: (Tap | Outcome | 'submit' | 'undo')[]): Sheet {
  return taps.reduce((so, tap) => {
    const named = tap === 'submit' || tap === 'undo' ? { kind: tap } : { kind: 'outcome', outcome: tap };
    return record(so, (typeof tap === 'string' ? named : tap) as Tap, { newId: randomUUID, at: Date.now() });
  }, sheet);
}

export class TestEvent {
  constructor(
    readonly organizer: Client,
    readonly id: string,
    readonly slug: string,
  ) {}

  static async create(organizer: Client, teams: (string | Partial<NewTeam>)[], name = 'Spring Plunge') {
    const roster = teams.map((team) => (typeof team === 'string' ? { name: team } : team));
    const { id, slug }: EventSummary = await organizer.ok('POST', 'events', { name, teams: roster });
    return new TestEvent(organizer, id, slug);
  }

  /** Paths are below the event's own. */
  send(method: string, path: string, body?: unknown) {
    return this.organizer.send(method, `events/${this.id}${path && '/'}${path}`, body);
  }

  ok(method: string, path: string, body?: unknown) {
    return this.organizer.ok(method, `events/${this.id}${path && '/'}${path}`, body);
  }

  desk() {
    return this.organizer.snapshot('desk/{eventId}', { eventId: this.id });
  }

  floor() {
    return this.organizer.snapshot('desk/{eventId}/floor', { eventId: this.id });
  }

  async standings() {
    return (await this.organizer.ok('GET', `public/events/${this.slug}/standings`)).standings;
  }

  async team(name: string) {
    const team = (await this.desk()).teams.find((each) => each.name === name);
    if (!team) throw new Error(`No team is named ${name}.`);
    return team;
  }

  /** The request that drafts every division's next round. */
  async nextRounds() {
    const stages = (await this.desk()).divisions.flatMap(({ stages }) => stages);
    const rounds = stages.flatMap(({ id, nextRound }) =>
      nextRound ? { stageId: id, number: nextRound.number } : [],
    );
    // With nothing left to pair, it asks for one round too many, as a stale tab would.
    return {
      rounds: rounds.length > 0 ? rounds : [{ stageId: stages[0].id, number: stages[0].rounds.length + 1 }],
    };
  }

  async draft(): Promise<string[]> {
    return (await this.ok('POST', 'rounds', await this.nextRounds())).roundIds;
  }

  /** Drafts the next round if need be, and publishes it. */
  async publish() {
    const roundIds = await this.draft();
    await this.ok('POST', 'rounds/publish', { roundIds });
    return roundIds;
  }

  /** A phone at the table with this number. */
  async phone(number = 1) {
    const { code } = (await this.desk()).tables[number - 1];
    const client = new Client(this.organizer.origin, { authorization: `Bearer ${code}` });
    const view = () => client.snapshot('table/{code}', { code });
    return {
      code,
      client,
      view,
      send: (sheet: Sheet) => client.send('PUT', `table/sheets/${sheet.id}`, sheet),
      /** An empty sheet for the table's latest match. */
      async newSheet(): Promise<Sheet> {
        const { matches } = await view();
        return withSecret(firstSheet(matches[matches.length - 1], randomUUID()), randomUUID());
      },
    };
  }

  /** Enters every unfinished match at the desk. The team that signed up first wins 30–10. */
  async finishRound() {
    const order = (await this.desk()).teams.map(({ id }) => id);
    for (const { id, a, b, result, revision } of (await this.floor()).matches) {
      if (b === null || result) continue;
      const points = order.indexOf(a) < order.indexOf(b) ? { a: 30, b: 10 } : { a: 10, b: 30 };
      await this.ok('POST', `matches/${id}/results`, { revision, ending: { kind: 'played', points } });
    }
  }
}
