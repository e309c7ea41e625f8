import { randomBytes } from 'node:crypto';
import { Column, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Event } from '../events/event.entity';

export function newId(): string {
  return randomBytes(9).toString('base64url');
}

/** A row that belongs to an event. */
@Index(['eventId', 'version'])
export abstract class EventRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') @ForeignKey(() => Event, { onDelete: 'CASCADE' }) eventId!: string;
  /** The event's version when this row last changed, so that a reader can load only what is new to it. */
  @Column('integer') version!: number;
}

export type RowClass<Row extends EventRow> = new () => Row;
/** What a new row needs. The transaction adds the rest. */
export type NewRow<Row extends EventRow> = Omit<Row, 'eventId' | 'version'>;
