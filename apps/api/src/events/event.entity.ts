import type { CeremonyStep, PlannerSettings, Slot, Wifi } from '@plunge/contracts';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('events')
export class Event {
  @PrimaryColumn('text') id!: string;
  /** Raised by every write to the event. */
  @Column('integer') version!: number;
  /** A random stamp for each of the latest writes, newest first. See `database/lineage.ts`. */
  @Column('text', { nullable: true }) stamps?: string | null;
  /** The version at which a row was last removed, which a reader cannot learn from the rows that are left. */
  @Column('integer') lastRemoval!: number;
  /** The number of the latest action in its history. */
  @Column('integer') lastAction!: number;
  @Column('text') @Index({ unique: true }) slug!: string;
  @Column('text') name!: string;
  @Column('text') timeZone!: string;
  /** Every draw and lot comes from this. */
  @Column('text') seed!: string;
  @Column('boolean') listed!: boolean;
  /** Put away: off the public list whatever `listed` says, and ready to be deleted. */
  @Column('boolean') archived!: boolean;
  @Column('text', { nullable: true }) cardsAddress!: string | null;
  /** The network that phones must join. */
  @Column('simple-json', { nullable: true }) wifi!: Wifi | null;
  /** The tables in use are all there are: no more are made, and a round that needs more is played in waves. */
  @Column('boolean') tablesLimited!: boolean;
  @Column('simple-json') timetable!: Slot[];
  /** The time zone that the timetable was made for, what was typed into the planner, and whether that limited the tables. */
  @Column('simple-json', { nullable: true }) planning?: {
    timeZone: string;
    settings?: PlannerSettings;
    limited?: boolean;
  } | null;
  /** The public sees no result of this round or of any after it. */
  @Column('integer', { nullable: true }) hiddenFromRound?: number | null;
  /** The organizer has agreed to the Wi-Fi's password being public, so that a projector can show it. */
  @Column('boolean', { nullable: true }) wifiShown?: boolean | null;
  /** Teams that have won a place are kept off the shortlists. */
  @Column('boolean') spreadAwards!: boolean;
  /** Where the ceremony has got to, while one runs. */
  @Column('simple-json', { nullable: true }) ceremony!: CeremonyStep | null;
  /** When the children's names were last erased. */
  @Column('double precision', { nullable: true }) erasedAt?: number | null;
  @Column('double precision') createdAt!: number;
}
