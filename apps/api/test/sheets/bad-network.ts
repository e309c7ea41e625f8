import type { Answer, Sheet } from '@plunge/scoresheet';
import type { Client } from '../support/client';
import type { Luck } from './luck';

/** Everything in flight, delivered one thing at a time in any order. What arrives goes to the real server by HTTP. */
export class BadNetwork {
  /** Nothing new is lost or repeated. */
  calm = false;
  private readonly inFlight: (() => unknown)[] = [];

  constructor(private readonly luck: Luck) {}

  get load() {
    return this.inFlight.length;
  }

  later(arrival: () => unknown) {
    this.inFlight.push(arrival);
  }

  async deliverOne() {
    const [arrival] = this.inFlight.splice(this.luck.below(this.load), 1);
    await arrival?.();
    // Lets the outbox that was answered send its next request.
    await new Promise(setImmediate);
  }

  send(client: Client, sheet: Sheet) {
    const put = async (): Promise<Answer> => {
      this.luck.note('requests');
      const { status, body } = await client.send('PUT', `table/sheets/${sheet.id}`, sheet);
      if (body.storedAs) this.luck.note('forks');
      return status === 200 ? { kind: 'stored', ...body } : { kind: 'refused', message: body.message };
    };
    return new Promise<Answer>((answered, gaveUp) => {
      const fate =
        this.calm || this.luck.chance(0.6)
          ? 'sound'
          : this.luck.pick(['dropped', 'unanswered', 'late', 'repeated']);
      this.luck.note(fate);
      if (fate === 'late' || fate === 'repeated') this.linger(put);
      if (fate === 'dropped' || fate === 'late') return this.later(gaveUp);
      this.later(async () => {
        const answer = await put();
        this.later(fate === 'unanswered' ? gaveUp : () => answered(answer));
      });
    });
  }

  /** Arrives after many that were sent later. */
  private linger(arrival: () => unknown) {
    this.later(() => (this.luck.chance(0.8) ? this.linger(arrival) : arrival()));
  }
}
