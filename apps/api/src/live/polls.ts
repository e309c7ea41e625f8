import { Injectable } from '@nestjs/common';
import { Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';
import { Broadcaster } from './broadcaster';
import type { EncodedMessage } from './encoded-message';
import { Presence } from './presence';
import { codeMayHaveMoved, TopicsService, type Credentials } from './topics';

/** Gives topics over HTTP, to pages that have no socket. */
@Injectable()
export class Polls {
  constructor(
    private readonly topics: TopicsService,
    private readonly broadcaster: Broadcaster,
    private readonly presence: Presence,
  ) {}

  /** The topic's snapshot, with all that was written before this call. */
  async answer(
    asked: string,
    tableCode: string | undefined,
    credentials: Credentials,
  ): Promise<EncodedMessage> {
    const topic = await this.topics.authorize(pathOf(asked, tableCode), credentials);
    if (topic.table) await this.presence.notePoll(topic.table);
    const message = await this.broadcaster.snapshot(topic).catch(async (error: unknown) => {
      if (!(error instanceof Refusal) || !codeMayHaveMoved(topic, error.problem)) throw error;
      return this.broadcaster.snapshot(await this.topics.authorize(topic.path, credentials));
    });
    // The sign-in may have ended while the request waited for its snapshot.
    if (topic.recheck) await this.topics.authorize(topic.path, credentials);
    return message;
  }
}

/** Proxies and filters log URLs, so a table's code is taken only from a header. */
function pathOf(asked: string, tableCode: string | undefined): string {
  if (asked.split('/')[0] !== 'table') return asked;
  if (asked === 'table' && tableCode !== undefined) return `table/${tableCode}`;
  throw new Refusal('bad-input', msg('server.api.tableTopic'));
}
