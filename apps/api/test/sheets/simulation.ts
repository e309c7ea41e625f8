// A tournament on the worst Wi-Fi there is: the page's sending code against the real server and database.
import { join } from 'node:path';
import { Client } from '../support/client';
import { TestData } from '../support/test-data';
import type { TestEvent } from '../support/test-event';
import { TestServer } from '../support/test-server';
import { audit } from './audit';
import { BadNetwork } from './bad-network';
import { Ledger } from './ledger';
import { Luck } from './luck';
import { SimulatedPhone, type Room } from './simulated-phone';

/** Far more than a sound run needs. A broken server must fail the audit, not hang it. */
const MAX_STEPS_A_TABLE = 400;

interface Table {
  id: string;
  phones: SimulatedPhone[];
  /** The phone in the monitor's hand. */
  inUse: number;
}

export async function simulate({ seed, tables, rounds }: { seed: string; tables: number; rounds: number }) {
  const server = new TestServer();
  await server.start();
  try {
    await server.setUp();
    const event = await server.event(Array.from({ length: 2 * tables }, (_, place) => `Team ${place + 1}`));
    return await new Day(server, event, new Luck(seed)).play(rounds);
  } finally {
    await server.dispose();
  }
}

class Day {
  private readonly room: Room;
  private readonly copy: TestData;
  private tables: Table[] = [];
  private roundIds: string[] = [];

  constructor(
    private readonly server: TestServer,
    private readonly event: TestEvent,
    private readonly luck: Luck,
  ) {
    this.copy = new TestData(join(server.folder, 'copy'));
    this.room = { luck, network: new BadNetwork(luck), ledger: new Ledger(), leaks: new Set() };
  }

  private get phones() {
    return this.tables.flatMap(({ phones }) => phones);
  }

  async play(rounds: number) {
    const { event, luck, room } = this;
    const { divisions, tables } = await event.desk();
    await event.ok('PATCH', `stages/${divisions[0].stages[0].id}`, { plannedRounds: rounds });
    this.tables = tables.map(({ id, code }) => {
      const client = new Client(this.server.origin, { authorization: `Bearer ${code}` });
      return { id, inUse: 0, phones: [0, 1].map(() => new SimulatedPhone(code, client, room)) };
    });

    for (let round = 1; round <= rounds; round++) {
      this.roundIds = await event.publish();
      if (round === 2) {
        // The copy is from round 1, so the desk forgets that it ever paired this one.
        await this.score(0.5);
        await this.restore();
        this.roundIds = await event.publish();
      }
      await this.score(0.25);
      await this.backUp();
      await this.score(0.7);
      await (round % 2 ? this.restart() : this.restore());
      await this.score(1);
      await this.changeResults();
    }
    // Every table has finished, so only the phones' own checking can fill this gap.
    await this.restore();

    room.network.calm = true;
    await this.deliverAll();
    const faults = await audit(
      event,
      this.phones.flatMap(({ sheets }) => [...sheets.values()]),
      room,
    );
    if (room.network.load > 0) faults.push('The phones never stopped sending.');
    return { faults, counts: luck.counts };
  }

  /** Plays on until this share of the tables have submitted. */
  private async score(share: number) {
    const { luck, room } = this;
    const matches = (await this.event.floor()).matches.filter(({ roundId }) =>
      this.roundIds.includes(roundId),
    );
    const matchAt = (table: Table) => matches.findLast(({ tableId }) => tableId === table.id)?.id ?? '';
    for (let steps = this.tables.length * MAX_STEPS_A_TABLE; steps > 0; steps--) {
      const playing = this.tables.filter((table) => !table.phones[table.inUse].hasSubmitted(matchAt(table)));
      if (playing.length <= this.tables.length * (1 - share)) return;
      if (luck.chance(room.network.load / (room.network.load + this.tables.length))) {
        await room.network.deliverOne();
      } else {
        const table = luck.pick(luck.chance(0.85) ? playing : this.tables);
        await this.turnAt(table, matchAt(table));
      }
    }
  }

  /** At some finished tables, one phone or the other gives the first game to a team and submits again. */
  private async changeResults() {
    const { luck } = this;
    const phones = this.tables.filter(() => luck.chance(0.3)).map((table) => luck.pick(table.phones));
    await this.deliverAll();
    for (const phone of phones) await phone.listen();
    await this.deliverAll();
    for (const phone of phones) {
      // The first of these takes the table over, if the phone must.
      const amend = { kind: 'amend', game: 0, outcome: luck.pick(['a', 'b'] as const) } as const;
      for (const tap of [amend, amend, { kind: 'submit' } as const]) phone.act(tap);
    }
    await this.deliverAll();
  }

  private async deliverAll() {
    const { network } = this.room;
    for (let steps = this.tables.length * MAX_STEPS_A_TABLE; network.load > 0 && steps > 0; steps--)
      await network.deliverOne();
  }

  private async turnAt(table: Table, matchId: string) {
    const { luck } = this;
    if (luck.chance(0.02)) table.inUse = 1 - table.inUse;
    // Now and then the phone that was put down gets a tap as well.
    const phone = table.phones[luck.chance(0.02) ? 1 - table.inUse : table.inUse];
    if (luck.chance(0.015)) phone.crash();
    else if (luck.chance(phone.knows(matchId) ? 0.12 : 0.9)) await phone.listen();
    else phone.act();
  }

  private backUp() {
    return this.restart(() => this.copy.copyFrom(this.server.data));
  }

  private restore() {
    this.luck.note('restores');
    return this.restart(() => this.server.data.copyFrom(this.copy));
  }

  /** Requests and answers that were in flight stay in flight. */
  private async restart(whileStopped?: () => Promise<void>) {
    this.luck.note('restarts');
    await this.server.stop();
    await whileStopped?.();
    await this.server.start();
    for (const phone of this.phones) await phone.listen();
  }
}
