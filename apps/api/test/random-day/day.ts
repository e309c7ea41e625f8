// One event, in which two desks, coaches and any number of phones do whatever the API offers, in any order.
import { snapshotOf, type Facts } from '@plunge/event';
import { seededRandom } from '@plunge/tournament';
import { Database } from '../../src/storage/database/database';
import { seedIds } from '../support/seeded-ids';
import type { TestEvent } from '../support/test-event';
import type { TestServer } from '../support/test-server';
import type { Phone } from './phones';
import { PLANS } from './plans';
import { RULES } from './rules';
import { PLAYER } from './rules/privacy';
import type { Intent, Link, Step } from './step';

export const DIVISIONS = ['Junior', 'Senior'];

export class RandomDay {
  /** Each request so far, with its status, to show how a fault came about. */
  readonly log: string[] = [];
  readonly steps: Step[] = [];
  /** The steps that a restore has taken back. */
  readonly lost: Step[] = [];
  backup: { name: string; steps: number } | undefined;
  readonly phones: Phone[] = [];
  readonly links: Link[] = [];
  /** What the pages that poll last got, by topic. */
  readonly polled = new Map<string, { etag: string; snapshot: unknown }>();
  event!: TestEvent;
  facts!: Facts;
  private count = 0;
  private readonly random: () => number;

  constructor(
    readonly server: TestServer,
    readonly seed: number,
  ) {
    this.random = seededRandom(`day ${seed}`);
  }

  async begin() {
    seedIds(`day ${this.seed}`);
    const teams = DIVISIONS.flatMap((division) =>
      Array.from({ length: this.pick([4, 5, 6, 7]) }, (_, index) => ({
        name: `${division} ${index}`,
        division,
        schools: [`School ${index % 4}`],
        players: [`${PLAYER}${this.seed}x ${division}son${index}`],
      })),
    );
    this.event = await this.server.event(teams, `Day ${this.seed}`);
    await this.reload();
    for (const { id } of this.facts.divisions.all)
      await this.send({ kind: 'stages' }, 'PUT', `divisions/${id}/stages`, { stages: this.pick(PLANS) });
    if (this.chance(0.4)) await this.send({ kind: 'tables' }, 'PUT', 'table-limit', { limit: 3 });
  }

  /** A request from a desk. Unless the intent says otherwise, it is the first desk, which has seen everything. */
  send(intent: Intent, method: string, path: string, body?: unknown) {
    const { desk = { id: 'first', seen: this.facts.event.lastAction } } = intent;
    return this.take({ ...intent, desk }, `${desk.id} desk at ${desk.seen}: ${method} ${path}`, body, () =>
      this.event.organizer.send(method, `events/${this.event.id}${path && '/'}${path}`, body, {
        'plunge-desk': `${desk.id} ${desk.seen}`,
      }),
    );
  }

  /** Makes a request, and checks every rule after it. */
  async take(intent: Intent, what: string, body: unknown, request: () => Promise<{ status: number; body }>) {
    const before = this.facts;
    const { status, body: answer } = await request();
    const after = await this.reload();
    const sent = intent.phone ? '' : (JSON.stringify(body) ?? '');
    this.log.push(`${after.event.version}. ${status} ${what} ${sent} ${answer?.message ?? ''}`);
    if (status >= 500) throw new Error('The server failed.');
    const step = { ...intent, body, status, answer, before, after };
    for (const rule of RULES) await rule(step, this);
    this.steps.push(step);
    return step;
  }

  /** A live view, made without a socket so that many days can be played. */
  view(name, params = {}, facts = this.facts) {
    return snapshotOf(name, facts, { eventId: facts.event.id, slug: facts.event.slug, ...params });
  }

  nextNumber() {
    return ++this.count;
  }

  chance(share: number) {
    return this.random() < share;
  }

  pick<Item>(items: readonly Item[]) {
    return items[Math.floor(this.random() * items.length)];
  }

  private async reload() {
    return (this.facts = await this.server.server.app.get(Database).facts(this.event.id));
  }
}
