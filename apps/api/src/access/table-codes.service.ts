import { Injectable } from '@nestjs/common';
import { asPrinted, wrongCode, type Table } from '@plunge/event';
import { LRUCache } from 'lru-cache';
import { heapRoom } from '../heap-room';
import { Batcher } from '../storage/database/batcher';
import { Database } from '../storage/database/database';
import { TableEntity } from '../storage/entities/event-tables';
import { rowsWith } from '../storage/sql/plain-sql';
import { Throttle, tooManyTries } from './throttle';

const PROVEN_CODE_BYTES = 120;

@Injectable()
export class TableCodesService {
  private readonly throttle = new Throttle(200, 50);
  /** Codes that have worked. They skip the throttle, so that somebody guessing cannot stop tables that are playing. */
  private readonly proven = new LRUCache<string, true>({
    maxSize: Math.floor(heapRoom() / 50),
    sizeCalculation: () => PROVEN_CODE_BYTES,
  });
  private readonly lookUps = new Batcher<string, Map<string, Table>>((_, close) =>
    this.database.read(async (manager) => {
      const tables = await rowsWith(manager, TableEntity, 'code', close());
      return new Map(tables.map((table) => [table.code, table]));
    }),
  );

  constructor(private readonly database: Database) {}

  async authorize(typed: string | undefined, address: string): Promise<Table> {
    const code = asPrinted(typed ?? '');
    const table = (await this.lookUps.join('', code)).get(code);
    if (table && this.proven.get(code)) return table;
    // A right code is delayed like a wrong one. Otherwise a quick answer would tell a guesser that the code is right.
    const turn = this.throttle.turn(address);
    if (!table) this.throttle.count(address);
    await turn;
    if (!table) throw turn ? tooManyTries() : wrongCode();
    this.proven.set(table.code, true);
    return table;
  }
}
