import { Membership } from '../access/membership.entity';
import { Organizer } from '../access/organizer.entity';
import { Token } from '../access/token.entity';
import { Event } from '../events/event.entity';
import { Action } from '../history/action.entity';
import { Revision } from '../results/revision.entity';
import { FACT_TABLES } from './facts';

export const ENTITIES = [
  Organizer,
  Token,
  Event,
  Membership,
  Revision,
  Action,
  ...Object.values(FACT_TABLES),
];
