import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { pingSchema, subscriptionSchema, type ClientMessage } from '@plunge/contracts';
import { Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';
import { z } from 'zod';
import { problemOf } from '../problems';
import { Broadcaster } from './broadcaster';
import { EncodedMessage } from './encoded-message';
import { Presence } from './presence';
import { Subscription } from './subscription';
import { codeMayHaveMoved, TopicsService } from './topics';
import type { Viewer } from './viewer';

const MAX_TOPICS = 50;
const RETRY_MS = 1_000;
const TOO_MANY = new Refusal('too-large', msg('server.api.tooManyTopics', { limit: MAX_TOPICS })).problem;
const EXAMPLE = JSON.stringify({ event: 'subscribe', data: { topic: '…' } });
const UNREADABLE = new EncodedMessage({
  type: 'refused',
  topic: null,
  problem: new Refusal('bad-input', msg('server.api.badMessage', { example: EXAMPLE })).problem,
});

const messageSchema = z.discriminatedUnion('event', [
  z.object({ event: z.enum(['subscribe', 'unsubscribe']), data: subscriptionSchema }),
  z.object({ event: z.literal('ping'), data: pingSchema }),
]);

function parsed(text: string): ClientMessage | undefined {
  try {
    return messageSchema.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

/** Handles the messages that a client sends. */
@Injectable()
export class Messages {
  constructor(
    private readonly topics: TopicsService,
    private readonly broadcaster: Broadcaster,
    private readonly presence: Presence,
  ) {}

  handle(viewer: Viewer, text: string): void {
    const message = parsed(text);
    if (!message) {
      viewer.send('unreadable', UNREADABLE);
    } else if (message.event === 'ping') {
      this.presence.notePing(viewer);
      viewer.send('pong', new EncodedMessage({ type: 'pong', sent: message.data.sent, now: Date.now() }));
    } else if (message.event === 'subscribe') {
      void this.subscribe(new Subscription(viewer, message.data.topic));
    } else {
      viewer.subscriptions.get(message.data.topic)?.end();
    }
  }

  private async subscribe(subscription: Subscription): Promise<void> {
    const { viewer, path } = subscription;
    if (viewer.subscriptions.size > MAX_TOPICS) return subscription.refuse(TOO_MANY);
    while (subscription.isActive) {
      try {
        const topic = await this.topics.authorize(path, viewer.credentials);
        Object.assign(subscription, { tableId: topic.table?.id, recheck: topic.recheck });
        if (topic.table) await this.presence.add(viewer, topic.table);
        subscription.beforeRefusal = (problem) => {
          if (codeMayHaveMoved(topic, problem)) void this.subscribe(new Subscription(viewer, path));
        };
        return this.broadcaster.join(subscription, topic);
      } catch (error) {
        const problem = problemOf(error);
        // A page asks only once, so it is kept waiting while the database is unreachable.
        if (problem.code === 'not-ready') await sleep(RETRY_MS * (1 + Math.random()), null, { ref: false });
        else subscription.refuse(problem);
      }
    }
  }
}
