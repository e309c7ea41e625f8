import type { CeremonyStep, PlannerSettings, Slot, Wifi } from '@plunge/contracts';

export interface Event {
  id: string;
  /** Raised by every write to the event. */
  version: number;
  /** A random stamp for each of the latest writes, newest first. They reveal a database that was restored from an older dump. */
  stamps?: string | null;
  /** The version at which a row was last removed, which a reader cannot learn from the rows that are left. */
  lastRemoval: number;
  /** The number of the latest action in its history. */
  lastAction: number;
  slug: string;
  name: string;
  timeZone: string;
  /** Every draw and lot comes from this. */
  seed: string;
  listed: boolean;
  /** Archived: off the public list whatever `listed` says, and ready to be deleted. */
  archived: boolean;
  cardsAddress: string | null;
  /** The network that phones must join. */
  wifi: Wifi | null;
  /** The tables in use are all there are: no more are made, and a round that needs more is played in waves. */
  tablesLimited: boolean;
  timetable: Slot[];
  /** The time zone that the timetable was made for, what was typed into the planner, and whether that limited the tables. */
  planning?: {
    timeZone: string;
    settings?: PlannerSettings;
    limited?: boolean;
  } | null;
  /** The public sees no result of this round or of any after it. */
  hiddenFromRound?: number | null;
  /** The organizer has agreed to the Wi-Fi's password being public, so that a projector can show it. */
  wifiShown?: boolean | null;
  /** Teams that have won a place are kept off the shortlists. */
  spreadAwards: boolean;
  /** Where the ceremony has got to, while one runs. */
  ceremony: CeremonyStep | null;
  /** When the children's names were last erased. */
  erasedAt?: number | null;
  createdAt: number;
}
