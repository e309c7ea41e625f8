import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Organizer } from './organizer.entity';

export type Purpose = 'setup' | 'sign-in-link' | 'invitation' | 'session';

/** The secret of a link or a cookie. Only its hash is kept. */
@Entity('tokens')
export class Token {
  @PrimaryColumn('text') hash!: string;
  @Column('text') purpose!: Purpose;
  @Column('text', { nullable: true }) @ForeignKey(() => Organizer, { onDelete: 'CASCADE' }) organizerId!:
    string | null;
  /** The event that an invitation is to. */
  @Column('text', { nullable: true }) eventId!: string | null;
  @Column('double precision') expiresAt!: number;
}
