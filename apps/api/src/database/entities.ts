import { Membership } from '../access/membership.entity';
import { Organizer } from '../access/organizer.entity';
import { Token } from '../access/token.entity';
import { Event } from '../events/event.entity';
import { Action } from '../history/action.entity';
import { Revision } from '../results/revision.entity';
import type { EventRow, RowClass } from './event-row';
import { FACT_TABLES } from './facts';

export const EVENT_TABLES: RowClass<EventRow>[] = [
  Membership,
  Revision,
  Action,
  ...Object.values(FACT_TABLES),
];

/** Each after those that it depends on. */
export const ENTITIES = [Organizer, Token, Event, ...EVENT_TABLES];
