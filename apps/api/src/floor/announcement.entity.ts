import type { NewAnnouncement } from '@plunge/contracts';
import { Column, Entity } from 'typeorm';
import { EventRow } from '../database/event-row';

@Entity('announcements')
export class Announcement extends EventRow {
  @Column('text') text!: string;
  @Column('text') audience!: NewAnnouncement['audience'];
  @Column('double precision') at!: number;
}
