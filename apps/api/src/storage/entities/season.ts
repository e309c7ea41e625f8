import type { SeasonSettings } from '@plunge/contracts';
import type { SeasonMark } from '@plunge/event';
import { integer, json, nullable, ownedBy, primary, table, text, time } from './columns';

export interface Season extends SeasonSettings {
  id: string;
  /** It cannot be guessed, since the season's page shows the teams of unlisted events. */
  slug: string;
  /** Who made it. Once they are removed from the console, it is the first organizer's. */
  ownerId: string;
  createdAt: number;
}

export const SeasonEntity = table<Season>(
  'seasons',
  {
    id: primary(text('plain')),
    slug: text('plain'),
    name: text('plain'),
    ownerId: text('plain'),
    bestEvents: nullable(integer('plain')),
    schoolTeams: integer('plain'),
    rankTop: nullable(integer('plain')),
    createdAt: time('plain'),
  },
  [{ columns: ['slug'], unique: true }],
);

/** An event is in a season. It is no row of the event, so no undo, copy or event file carries it. */
export interface SeasonEventRow {
  id: string;
  seasonId: string;
  eventId: string;
  /** The joins and splits of the event's teams and schools, by their ids. It holds no name. */
  marks: Record<string, SeasonMark>;
}

export const SeasonEventEntity = table<SeasonEventRow>(
  'seasonEvents',
  {
    id: primary(text('plain')),
    seasonId: ownedBy('seasons', text('plain')),
    eventId: ownedBy('events', text('plain')),
    marks: json('plain'),
  },
  [{ columns: ['seasonId', 'eventId'], unique: true }, { columns: ['eventId'] }],
);
