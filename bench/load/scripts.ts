import { randomUUID } from 'node:crypto';
import { firstSheet, withSecret, type Sheet } from '@plunge/scoresheet';
import { SimulatedMonitor } from '../../apps/api/src/demo/simulated-monitor';
import type { TestEvent } from '../../apps/api/test/support/test-event';
import type { Connection } from './connection';

/** A match played out beforehand, move by move, so that sending it tap by tap costs next to nothing. */
export class Script {
  readonly sheet: Sheet;
  /** How many entries the sheet has after each tap. */
  readonly lengths: number[] = [];
  private readonly text: string;
  private readonly ends: number[];

  constructor(
    readonly code: string,
    empty: Sheet,
  ) {
    const monitor = new SimulatedMonitor(empty, 0);
    while (monitor.tap()) this.lengths.push(monitor.sheet.entries.length);
    this.sheet = monitor.sheet;
    const { entries, ...head } = this.sheet;
    let text = `${JSON.stringify(head).slice(0, -1)},"entries":[`;
    this.ends = [text.length];
    for (const [index, entry] of entries.entries())
      this.ends.push((text += `${index > 0 ? ',' : ''}${JSON.stringify(entry)}`).length);
    this.text = text;
  }

  body(length: number) {
    return `${this.text.slice(0, this.ends[length])}]}`;
  }

  send(connection: Connection, length: number) {
    return connection.put(`/api/table/sheets/${this.sheet.id}`, this.code, this.body(length));
  }

  /** Fails unless the server says that it holds every entry. */
  async deliver(connection: Connection, length = this.sheet.entries.length) {
    const { status, text } = await this.send(connection, length);
    if (status !== 200 || JSON.parse(text).length !== length)
      throw new Error(`A sheet got ${status}: ${text}`);
  }
}

export function teamsOf(count: number) {
  return Array.from({ length: count }, (_, index) => ({
    name: `Team ${index + 1}`,
    schools: [`School ${Math.floor(index / 4) + 1}`],
  }));
}

export async function planRounds(event: TestEvent, plannedRounds: number) {
  const [stage] = (await event.desk()).divisions[0].stages;
  await event.ok('PATCH', `stages/${stage.id}`, { plannedRounds });
}

/** Publishes the next round, and gives a script for each of its tables. */
export async function nextRound(event: TestEvent): Promise<Script[]> {
  const [roundId] = await event.publish();
  const { tables, teams, divisions } = await event.desk();
  const [names, codes] = [
    new Map(teams.map(({ id, name }) => [id, name])),
    new Map(tables.map(({ id, code }) => [id, code])),
  ];
  const { number, format } = divisions[0].stages[0].rounds.find(({ id }) => id === roundId);
  const named = (id) => ({ id, name: names.get(id) });
  return (await event.floor()).matches
    .filter((match) => match.roundId === roundId && match.b !== null)
    .map(({ id: matchId, tableId, a, b, toss }) => {
      const teams = { a: named(a), b: named(b) };
      const sheet = firstSheet({ id: matchId, round: number, teams, toss, format }, randomUUID());
      return new Script(codes.get(tableId), withSecret(sheet, randomUUID()));
    });
}
