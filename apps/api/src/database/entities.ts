import { Membership } from '../access/membership.entity';
import { Organizer } from '../access/organizer.entity';
import { Token } from '../access/token.entity';
import { Pulse } from '../clock/pulse.entity';
import { Event } from '../events/event.entity';
import { Action } from '../history/action.entity';
import { PrivacyRecord } from '../privacy/privacy-record.entity';
import { Revision } from '../results/revision.entity';
import type { EventRow, RowClass } from './event-row';
import { FACT_TABLES } from './facts';
import { LastVersion } from './last-version.entity';

export const EVENT_TABLES: RowClass<EventRow>[] = [
  Membership,
  Revision,
  Action,
  ...Object.values(FACT_TABLES),
];

/** What a backup brings back, each after those that it depends on. */
export const ENTITIES = [Organizer, Token, Event, ...EVENT_TABLES];

export const ALL_ENTITIES = [...ENTITIES, LastVersion, Pulse, PrivacyRecord];
