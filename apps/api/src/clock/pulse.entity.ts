import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A sign of life from one of the servers that share a database. */
@Entity('pulses')
export class Pulse {
  /** The server's, new at each start. */
  @PrimaryColumn('text') id!: string;
  @Column('double precision') at!: number;
  /** The tables whose phones are connected to that server. */
  @Column('simple-json') tableIds!: string[];
}
