import { json, primary, table, text, time } from './columns';

/** A sign of life from one of the servers that share a database. */
export interface Pulse {
  /** The server's, new at each start. */
  id: string;
  at: number;
  /** The tables whose phones are connected to that server. */
  tableIds: string[];
}

export const PulseEntity = table<Pulse>('pulses', {
  id: primary(text('plain')),
  at: time('plain'),
  tableIds: json('plain'),
});
