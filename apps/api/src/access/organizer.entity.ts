import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('organizers')
export class Organizer {
  @PrimaryColumn('text') id!: string;
  @Column('text') name!: string;
  /** The name as it is compared at sign-in. */
  @Column('text') @Index({ unique: true }) nameKey!: string;
  @Column('text') passwordHash!: string;
  @Column('double precision') createdAt!: number;
}
