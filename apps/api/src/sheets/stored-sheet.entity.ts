import type { Sheet } from '@plunge/scoresheet';
import { Column, Entity, Index } from 'typeorm';
import { EventRow } from '../database/event-row';

@Entity('sheets')
export class StoredSheet extends EventRow {
  @Column('text') tableId!: string;
  /** Null for a stray: a sheet whose match the server does not know. */
  @Column('text', { nullable: true }) @Index() matchId!: string | null;
  /** The event's version when it first arrived. */
  @Column('integer') arrival!: number;
  @Column('integer') length!: number;
  /** How many of a stray's entries the organizer has dealt with. */
  @Column('integer') reviewedLength!: number;
  /** SHA-256 of the secret that it first arrived with. Only a copy with the same secret adds to it. */
  @Column('text', { nullable: true }) secretHash!: string | null;
  /** The sheet as JSON. It stays text in memory, since few of an event's sheets are ever read again. */
  @Column('text') content!: string;
}

export function sheetOf({ content }: StoredSheet): Sheet {
  return JSON.parse(content) as Sheet;
}
