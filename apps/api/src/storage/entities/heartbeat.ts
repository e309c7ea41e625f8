import { json, primary, table, text, time } from './columns';

/** The latest heartbeat of one of the servers that share a database. */
export interface Heartbeat {
  /** The server's, new at each start. */
  id: string;
  at: number;
  /** The tables whose phones are connected to that server. */
  tableIds: string[];
}

export const HeartbeatEntity = table<Heartbeat>('pulses', {
  id: primary(text('plain')),
  at: time('plain'),
  tableIds: json('plain'),
});
