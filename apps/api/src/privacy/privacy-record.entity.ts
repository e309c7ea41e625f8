import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What has been done to an event that no restore may take back. It holds no name, and no backup holds it. */
@Entity('privacyRecords')
export class PrivacyRecord {
  /** The event's. */
  @PrimaryColumn('text') id!: string;
  /** When the children's names were last erased, which deleting the event does too. */
  @Column('double precision', { nullable: true }) erasedAt!: number | null;
  /** The first organizer deleted it, from the backups as well. */
  @Column('boolean') deleted!: boolean;
  /** Its latest public link. Any other has been ended. */
  @Column('text', { nullable: true }) slug!: string | null;
  /** The links that unlisting has ended. No other event is given one. */
  @Column('simple-json') endedSlugs!: string[];
  /** The latest code of each table whose code has been replaced, by the table's id. */
  @Column('simple-json') tableCodes!: Record<string, string>;
  @Column('simple-json') removedOrganizerIds!: string[];
}
