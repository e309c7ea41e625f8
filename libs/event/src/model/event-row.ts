/** A row that belongs to an event. */
export interface EventRow {
  id: string;
  eventId: string;
  /** The event's version when this row last changed, so that a reader can load only what is new to it. */
  version: number;
}

/** What a new row needs. The transaction adds the rest. */
export type NewRow<Row extends EventRow> = Omit<Row, 'eventId' | 'version'>;
