import { Injectable } from '@nestjs/common';
import type { Problem } from '@plunge/contracts';
import {
  atLink,
  publicFacts,
  Refusal,
  snapshotOf,
  TOPIC_NAMES,
  warmUpFor,
  type Facts,
  type Params,
  type Table,
} from '@plunge/event';
import { msg } from '@plunge/i18n';
import { OrganizersService } from '../access/organizers.service';
import { TableCodesService } from '../access/table-codes.service';
import { EventsService } from '../storage/database/events.service';

const PATTERNS = TOPIC_NAMES.map((name) => ({
  name,
  // A number has one spelling, so that nobody can have the same long snapshot built many times over.
  pattern: new RegExp(
    `^${name.replace(/\{(\w+)}/g, (_, key: string) => `(?<${key}>${key === 'number' ? '0|[1-9]\\d*' : '[^/]+'})`)}$`,
  ),
}));

export interface Topic {
  path: string;
  eventId: string;
  /** The table whose topic it is. */
  table?: Table;
  /** The one team or table that it is about. */
  subject?: string;
  snapshot: (facts: Facts) => unknown;
  /** Computes, in small steps, what `snapshot` would otherwise compute all at once. */
  warmUp?: (facts: Facts) => Iterator<unknown>;
  /** Whether the viewer may still see it, for a topic that depends on a sign-in. */
  recheck?: () => Promise<boolean>;
}

export interface Credentials {
  session: string | undefined;
  address: string;
}

/** A table's code goes on to the next meeting, and back if that is deleted. Its topic is then found afresh. */
export function codeMayHaveMoved({ table }: Topic, { code }: Problem): boolean {
  return code === 'wrong-code' || (code === 'not-found' && Boolean(table?.earlierIds));
}

@Injectable()
export class TopicsService {
  constructor(
    private readonly organizers: OrganizersService,
    private readonly tableCodes: TableCodesService,
    private readonly events: EventsService,
  ) {}

  /** The topic at a path, if the viewer may see it. No guard runs on a socket, so each subscription comes through here. */
  async authorize(path: string, { session, address }: Credentials): Promise<Topic> {
    const known = PATTERNS.find(({ pattern }) => pattern.test(path));
    if (!known) throw new Refusal('not-found', msg('server.api.noTopic'));
    const params: Params = { ...known.pattern.exec(path)?.groups };
    const snapshot = (facts: Facts, values: Params): unknown => snapshotOf(known.name, facts, values);

    if (known.name.startsWith('public/')) {
      const eventId = await this.events.idOfSlug(params['slug'] ?? '');
      const subject = params['teamId'];
      const warmUp = (facts: Facts): Iterator<unknown> => warmUpFor(publicFacts(facts), subject);
      return {
        path,
        eventId,
        subject,
        warmUp: subject ? warmUp : undefined,
        snapshot: (facts) => snapshot(atLink(facts, params['slug']), params),
      };
    }
    if (known.name.startsWith('table/')) {
      const table = await this.tableCodes.authorize(params['code'], address);
      return {
        path,
        eventId: table.eventId,
        table,
        subject: table.id,
        snapshot: (facts) => snapshot(facts, { code: table.code }),
      };
    }
    const eventId = params['eventId'] ?? '';
    await this.organizers.authorize(session, eventId);
    const recheck = (): Promise<boolean> =>
      this.organizers.authorize(session, eventId).then(
        () => true,
        (error: unknown) => {
          if (error instanceof Refusal) return false;
          throw error;
        },
      );
    return { path, eventId, recheck, snapshot: (facts) => snapshot(facts, params) };
  }
}
