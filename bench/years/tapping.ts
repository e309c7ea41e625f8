// A phone at another event, which taps 20 ms after each answer.
import { setTimeout as sleep } from 'node:timers/promises';
import type { RunningConsole } from '../../e2e/testing/running-console';
import { Connection } from '../load/connection';
import { nextRound, teamsOf, type Script } from '../load/scripts';

export class Tapping {
  private readonly taps: [Script, number][];
  private sent = 0;

  private constructor(
    private readonly port: number,
    scripts: readonly Script[],
  ) {
    this.taps = scripts.flatMap((script) =>
      script.lengths.map((length): [Script, number] => [script, length]),
    );
  }

  static async atNewEvent(server: RunningConsole) {
    return new Tapping(server.port, await nextRound(await server.event(teamsOf(200), 'In play')));
  }

  /** How long the work took, and the longest that a tap waited meanwhile. Any tap that is not stored fails it. */
  async during(work: () => Promise<unknown>) {
    const connection = new Connection(this.port);
    let [isOver, tapMs] = [false, 0];
    const tapping = async () => {
      while (!isOver) {
        const [script, length] = this.taps[this.sent++ % this.taps.length];
        const sent = performance.now();
        const { status, text } = await script.send(connection, length);
        if (status !== 200) throw new Error(`A tap got ${status}: ${text}`);
        tapMs = Math.max(tapMs, performance.now() - sent);
        await sleep(20);
      }
    };
    const began = performance.now();
    await Promise.all([tapping(), work().finally(() => (isOver = true))]).finally(() => connection.close());
    return { seconds: (performance.now() - began) / 1000, tapMs };
  }
}
