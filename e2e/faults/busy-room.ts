import { setTimeout as sleep } from 'node:timers/promises';
import { tally } from '@plunge/scoresheet';
import { seededRandom } from '@plunge/tournament';
import type { TestEvent } from '../../apps/api/test/support/test-event';
import { Connection } from '../../bench/load/connection';
import { nextRound, teamsOf, type Script } from '../../bench/load/scripts';
import type { RunningConsole } from '../testing/running-console';

const PHONES = 32;
const TABLES = 250;
const GIVE_UP_MS = 60_000;

const idsIn = ({ entries }) => entries.map(({ id }) => id).join();

export function say(text: string) {
  process.stdout.write(`  ${text}\n`);
}

export async function until(what: string, isSo: () => unknown) {
  for (const began = Date.now(); !(await isSo()); await sleep(2))
    if (Date.now() - began > GIVE_UP_MS) throw new Error(`Waited a minute for ${what}.`);
}

/** Phones that score match after match as fast as they are answered, each request to any of the servers. */
export class BusyRoom {
  acknowledged = 0;
  /** Requests that a server had been sent and never answered. */
  unanswered = 0;
  readonly refusals = new Map<string, number>();
  readonly random = seededRandom('faults');
  private readonly faults: string[] = [];
  private readonly events = new Map<TestEvent, Script[]>();
  private readonly waiting: Script[] = [];
  private readonly begun = new Set<Script>();
  private phones: Promise<void>[] = [];
  private mode: 'playing' | 'finishing' | 'abandoned' = 'playing';

  constructor(private readonly servers: RunningConsole[]) {}

  /** Makes another event if the matches are running out, and waits for so many more acknowledgements. */
  async play(writes: number) {
    if (this.waiting.length < TABLES / 2) {
      const event = await this.servers[0].event(teamsOf(2 * TABLES));
      const scripts = await nextRound(event);
      this.events.set(event, scripts);
      this.waiting.push(...scripts);
    }
    if (this.phones.length === 0) this.phones = Array.from({ length: PHONES }, () => this.phone());
    const target = this.acknowledged + writes;
    await until('the phones to be answered', () => this.acknowledged >= target);
  }

  /** Lets the matches in hand finish, and gives all that was lost, doubled or miscounted. */
  async audit() {
    this.mode = 'finishing';
    await Promise.all(this.phones);
    for (const [event, scripts] of this.events) {
      const { matches } = await event.floor();
      for (const { sheet } of scripts.filter((script) => this.begun.has(script))) {
        const { result, revision, doubts } = matches.find(({ id }) => id === sheet.matchId);
        const { sheets } = await event.ok('GET', `matches/${sheet.matchId}/sheets`);
        if (sheets.map(idsIn).join(' | ') !== idsIn(sheet))
          this.faults.push(`Sheet ${sheet.id} is not stored exactly once, entry for entry.`);
        if (
          JSON.stringify([result?.points, revision, doubts]) !== JSON.stringify([tally(sheet).points, 1, []])
        )
          this.faults.push(`Match ${sheet.matchId} does not have its one right result.`);
      }
    }
    say(
      `${this.acknowledged} writes acknowledged in ${this.begun.size} matches, and ${this.unanswered} cut off in flight`,
    );
    return this.faults;
  }

  abandon() {
    this.mode = 'abandoned';
    return Promise.all(this.phones);
  }

  private async phone() {
    const connections = this.servers.map(({ port }) => new Connection(port));
    while (this.mode === 'playing') {
      const script = this.waiting.pop();
      await (script ? this.score(script, connections) : sleep(20));
    }
    for (const connection of connections) connection.close();
  }

  /**
   * A whole sheet sent again would mend a loss and so hide it. After any trouble the phone therefore first sends the
   * sheet with no entries, to which the server answers with how many it holds.
   */
  private async score(script: Script, connections: Connection[]) {
    this.begun.add(script);
    let [held, isUnsure] = [0, false];
    while (held < script.sheet.entries.length && this.mode !== 'abandoned') {
      const length = isUnsure ? 0 : script.lengths.find((each) => each > held);
      const stored = await this.send(
        script,
        connections[Math.floor(this.random() * connections.length)],
        length,
      );
      isUnsure = stored === undefined;
      if (isUnsure) await sleep(25);
      else if (stored < Math.max(held, length))
        this.faults.push(`Sheet ${script.sheet.id} had ${held} entries acknowledged, and now has ${stored}.`);
      else if (length > 0) [held, this.acknowledged] = [length, this.acknowledged + 1];
      if (this.faults.length > 100) return;
    }
  }

  private async send(script: Script, connection: Connection, length: number): Promise<number | undefined> {
    const wasOpen = connection.isOpen;
    const answer = await script
      .send(connection, length)
      .catch(() => void (this.unanswered += Number(wasOpen)));
    if (answer?.status === 200) return JSON.parse(answer.text).length;
    if (answer) {
      const refusal = `${answer.status} ${JSON.parse(answer.text).message}`;
      this.refusals.set(refusal, (this.refusals.get(refusal) ?? 0) + 1);
    }
    return undefined;
  }
}
