// An organizer and monitors who do anything that the API offers, in any order.
import { firstSheet } from '@plunge/scoresheet';
import { seededRandom } from '@plunge/tournament';
import { Database } from '../database/database';
import { tapped, type TestEvent } from './test-event';
import type { TestServer } from './test-server';

const top = (count: number) => ({ kind: 'top', count });
const PLANS = [
  [{ kind: 'swiss', plannedRounds: 3 }],
  [
    { kind: 'swiss', plannedRounds: 2 },
    { kind: 'single-elimination', takes: top(4), thirdPlace: true },
  ],
  [
    { kind: 'round-robin', pools: 2 },
    { kind: 'double-elimination', takes: { kind: 'top-of-pools', count: 2 }, secondFinal: true },
  ],
  [
    { kind: 'swiss', plannedRounds: 2 },
    { kind: 'round-robin', takes: top(3), carryOver: true },
    { kind: 'swiss', takes: { kind: 'rest' }, plannedRounds: 2 },
  ],
  [{ kind: 'double-elimination' }],
];

export class RandomDay {
  /** Each request so far, with its status, to show how a fault came about. */
  readonly log: string[] = [];
  private readonly random: () => number;
  private event!: TestEvent;

  constructor(
    private readonly server: TestServer,
    seed: number,
  ) {
    this.random = seededRandom(`day ${seed}`);
  }

  async begin() {
    const teams = ['Junior', 'Senior'].flatMap((division) =>
      Array.from({ length: this.pick([4, 5, 6, 7]) }, (_, index) => ({
        name: `${division} ${index}`,
        division,
        schools: [`School ${index % 4}`],
      })),
    );
    this.event = await this.server.event(teams);
    const database = this.server.server.app.get(Database);
    await database.write(this.event.id, (transaction) =>
      transaction.updateEvent({ seed: String(this.random()) }),
    );
    for (const { id } of (await this.facts()).divisions.all)
      await this.send('PUT', `divisions/${id}/stages`, { stages: this.pick(PLANS) });
    return this.event;
  }

  facts() {
    return this.server.server.app.get(Database).facts(this.event.id);
  }

  /** One step of the day: often progress, and otherwise a mishap. */
  async step() {
    if (this.random() < 0.4) return this.moveOn(0.7);
    const facts = await this.facts();
    const [team, other] = [this.pick(facts.teams.all), this.pick(facts.teams.all)];
    const table = this.pick(facts.tables.all);
    const stage = this.pick(facts.stages.all);
    const place = ({ roundId, a }) => `${facts.rounds.get(roundId).number} ${facts.teams.get(a).name}`;
    const match = this.pick(facts.matches.all.toSorted((x, y) => place(x).localeCompare(place(y))));
    const round = facts.rounds.get(match?.roundId);
    const reason = 'Why';
    const bracket = this.pick(['stand', 'replay', undefined]);
    const requests = [
      ['PATCH', `teams/${team.id}`, { status: this.pick(['withdrawn', 'late', 'present', 'present']) }],
      ['PATCH', `teams/${team.id}`, { division: this.pick(['Junior', 'Senior']) }],
      ['DELETE', `teams/${team.id}`],
      [
        'POST',
        'teams',
        { teams: [{ name: `Late ${this.log.length}`, division: this.pick(['Junior', 'Senior']) }] },
      ],
      ['POST', `teams/${team.id}/excuse`, { round: round?.number ?? 1 }],
      ['DELETE', `teams/${team.id}/excuse`],
      ['POST', `rounds/${round?.id}/matches`, { teamIds: [team.id, other.id], anyway: true }],
      ['POST', `rounds/${round?.id}/swap`, { teamIds: [team.id, other.id] }],
      ['DELETE', `rounds/${round?.id}`],
      [
        'POST',
        `matches/${match?.id}/results`,
        { revision: match?.revision, ending: this.ending(), reason, bracket },
      ],
      ['POST', `matches/${match?.id}/results`, { revision: match?.revision, ending: null, bracket }],
      ['POST', `matches/${match?.id}/replay`, { revision: match?.revision, reason }],
      ['POST', `matches/${match?.id}/move`, { tableId: table.id }],
      ['POST', 'adjustments', { teamId: team.id, points: 15, reason }],
      ['PUT', 'table-limit', { limit: this.pick([2, 3, null]) }],
      ['PATCH', `tables/${table.id}`, { inUse: this.random() < 0.5 }],
      ['POST', 'forbidden-pairs', { teamIds: [team.id, other.id] }],
      ['PUT', `teams/${team.id}/fixed-table`, { tableId: table.id }],
      [
        'PATCH',
        `stages/${stage.id}`,
        this.pick([{ ended: true }, { ended: false }, { plannedRounds: 4 }, { plannedRounds: 1 }]),
      ],
      ['PUT', `divisions/${team.divisionId}/stages`, { stages: this.pick(PLANS) }],
      ['PATCH', 'show', { hiddenFromRound: this.pick([1, 2, null]) }],
      ['POST', 'clock', { action: this.pick(['start', 'pause-all', 'resume-all']) }],
    ];
    if (this.random() < 0.2) {
      const action = this.pick((await this.event.ok('GET', 'history')).actions.slice(0, 4));
      return this.send('POST', `history/${action?.id}/undo`, undefined, action?.summary);
    }
    const [method, path, body] = this.pick(requests);
    return this.send(method, path, body, `${team.name}; ${other.name}; ${match && place(match)}`);
  }

  /** What the desk would offer next. Says whether there was anything left to do. */
  async moveOn(share = 1) {
    const stages = (await this.event.desk()).divisions.flatMap((division) => division.stages);
    const facts = await this.facts();
    const published = (match) => facts.rounds.get(match.roundId).publishedAt !== null;
    const open = facts.matches.all.filter((match) => match.b !== null && !match.result && published(match));
    const called = open.filter((match) => match.wave <= facts.rounds.get(match.roundId).wave);
    const clashing = stages.find(({ clash }) => clash);
    const level = facts.matches.get(stages.flatMap(({ levelMatches }) => levelMatches)[0]?.id);
    const drafts = stages.flatMap(({ id, rounds }) =>
      rounds.filter((round) => !round.published).map((round) => ({ ...round, stageId: id })),
    );
    const next = stages.flatMap(({ id, nextRound }) =>
      nextRound ? { stageId: id, number: nextRound.number } : [],
    );

    if (clashing) {
      await this.send('POST', `stages/${clashing.id}/clash`, {
        key: clashing.clash.key,
        choice: this.pick(['stand', 'replay']),
      });
    } else if (level) {
      await this.send('POST', `matches/${level.id}/results`, {
        revision: level.revision,
        reason: 'Why',
        ending: { kind: 'played', points: level.result.points, decider: 'a' },
      });
    } else if (called.length > 0) {
      const name = ({ a }) => facts.teams.get(a).name;
      for (const match of called.sort((x, y) => name(x).localeCompare(name(y))))
        if (this.random() < share) await this.score(match);
    } else if (open.length > 0) {
      const wave = Math.min(...open.map((match) => match.wave));
      await this.send('POST', 'waves', {
        wave,
        roundIds: open.filter((match) => match.wave === wave).map(({ roundId }) => roundId),
      });
    } else if (drafts.some(({ stale }) => stale)) {
      await this.send('POST', 'rounds', {
        rounds: drafts.map(({ stageId, number }) => ({ stageId, number })),
        again: true,
      });
    } else if (drafts.length > 0) {
      await this.send('POST', 'rounds/publish', { roundIds: drafts.map(({ id }) => id) });
    } else if (next.length > 0) {
      for (const round of next) await this.send('POST', 'rounds', { rounds: [round] });
    } else return false;
    return true;
  }

  private async score({ id, tableId, revision }) {
    const phone = await this.event.phone((await this.facts()).tables.get(tableId)?.number);
    const seen = (await phone.view()).matches.find((match) => match.id === id);
    if (!seen) throw new Error('A match that has been called is not on its table’s phone.');
    if (seen.sheet || this.random() < 0.5)
      return this.send('POST', `matches/${id}/results`, { revision, ending: this.ending(), reason: 'Why' });
    const sheet = firstSheet(seen, `sheet-${id}`);
    const { status, text } = await phone.send(tapped(sheet, 'a', 'b', this.pick(['a', 'b']), 'submit'));
    if (status !== 200) throw new Error(`A sheet was refused: ${text}`);
  }

  private ending() {
    const played = (a: number, b: number) => ({ kind: 'played', points: { a, b } });
    return this.pick([
      played(30, 10),
      played(10, 30),
      played(15, 25),
      played(40, 0),
      played(20, 20),
      { kind: 'forfeit', absent: 'a' },
      { kind: 'void' },
    ]);
  }

  private async send(method: string, path: string, body?: unknown, about = '') {
    const { status, body: answer } = await this.event.send(method, path, body);
    this.log.push(
      `${status} ${method} ${path} ${JSON.stringify(body) ?? ''} ${about} ${answer?.message ?? ''}`,
    );
    if (status >= 500) throw new Error('The server failed.');
  }

  private pick<Item>(items: readonly Item[]) {
    return items[Math.floor(this.random() * items.length)];
  }
}
