import { setTimeout as sleep } from 'node:timers/promises';
import { Connection, type Answer } from './connection';

const TOPIC_EVERY_MS = 2_000;
const TIME_EVERY_MS = 5_000;

/** Asks as a page with no socket does: for each topic and the time, at the page's own pace. */
export class Poller {
  private isStopped = false;
  private readonly loops: Promise<void>[];
  private readonly waiting = new Set<() => void>();

  constructor(
    private readonly port: number,
    topics: readonly string[],
    private readonly onSnapshot: (topic: string, answer: Answer) => void = () => {},
  ) {
    this.loops = [this.askTime(), ...topics.map((topic) => this.askTopic(topic))];
  }

  /** A page asks at once after each of its writes. */
  wrote() {
    for (const wake of this.waiting) wake();
  }

  async close() {
    this.isStopped = true;
    await Promise.all(this.loops);
  }

  private async askTime() {
    const connection = new Connection(this.port);
    while (!this.isStopped) await Promise.all([connection.get('/api/live/time'), sleep(TIME_EVERY_MS)]);
    connection.close();
  }

  private async askTopic(topic: string) {
    const connection = new Connection(this.port);
    const [, code] = /^table\/(.*)/.exec(topic) ?? [];
    const path = `/api/live/snapshot?topic=${code ? 'table' : encodeURIComponent(topic)}`;
    const headers: Record<string, string> = { 'accept-encoding': 'gzip, deflate' };
    if (code) headers['authorization'] = `Bearer ${code}`;
    while (!this.isStopped) {
      const due = this.nextPoll();
      const answer = await connection.get(path, headers);
      if (answer.status !== 200 && answer.status !== 304) throw new Error(`${path} gave ${answer.status}.`);
      headers['if-none-match'] = answer.etag;
      if (answer.status === 200) this.onSnapshot(topic, answer);
      await due;
    }
    connection.close();
  }

  private nextPoll() {
    return new Promise<void>((resolve) => {
      const wake = () => (this.waiting.delete(wake), clearTimeout(timer), resolve());
      const timer = setTimeout(wake, TOPIC_EVERY_MS);
      this.waiting.add(wake);
    });
  }
}
