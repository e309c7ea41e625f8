import { ERROR_STATUS, problemSchema } from '@plunge/contracts';
import { tryEveryView } from '@plunge/event';
import { Database } from '../../src/storage/database/database';
import type { Client } from '../support/client';
import { contentsOf } from '../support/full-event';
import type { TestEvent } from '../support/test-event';
import type { TestServer } from '../support/test-server';

/** Sends requests, and gathers whatever is neither a success nor a clear refusal. */
export class Findings {
  readonly faults: string[] = [];
  taken = 0;
  refused = 0;

  constructor(private readonly server: TestServer) {}

  async send(client: Client, method: string, path: string, body?: unknown, what = body) {
    const answer = await client.send(method, path, body);
    const problem = problemSchema.safeParse(answer.body).data;
    if (answer.status < 300) this.taken++;
    else if (problem?.message && answer.status === ERROR_STATUS[problem.code] && answer.status < 500)
      this.refused++;
    else
      this.faults.push(
        `${method} ${path.slice(0, 200)} ${JSON.stringify(what)?.slice(0, 1500)}: ${answer.text.slice(0, 200)}`,
      );
    return answer;
  }

  /** Every view must build, and every value must be one that PostgreSQL's columns can hold too. */
  async inspect(event: Pick<TestEvent, 'id' | 'organizer'>, after = '') {
    try {
      tryEveryView(await this.server.server.app.get(Database).facts(event.id));
    } catch (error) {
      this.faults.push(`${after}: ${(error as Error).stack}`);
    }
    const contents = await contentsOf(event);
    const rows = [contents.event, ...Object.values(contents.tables).flat()];
    for (const [column, value] of rows.flatMap((row) => Object.entries(row))) {
      const isTime = /^at$|At$|Since$|Until$/.test(column);
      if (
        typeof value === 'string'
          ? value.includes('\0')
          : typeof value === 'number' && !isTime && Math.abs(value) >= 2 ** 31
      )
        this.faults.push(`${after}: "${column}" holds ${JSON.stringify(value)}`);
    }
  }
}
