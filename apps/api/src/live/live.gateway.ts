import type { IncomingMessage } from 'node:http';
import {
  ConnectedSocket,
  MessageBody,
  SubscribeMessage,
  WebSocketGateway,
  type OnGatewayConnection,
  type OnGatewayDisconnect,
} from '@nestjs/websockets';
import { LIMITS, pingSchema, subscriptionSchema, type Problem } from '@plunge/contracts';
import type { WebSocket } from 'ws';
import { isFromOwnPage, sessionOf } from '../access/credentials';
import { InvitationsService } from '../access/invitations.service';
import { OrganizersService } from '../access/organizers.service';
import { Database } from '../database/database';
import { problemOf } from '../hosting/problems';
import { Refusal } from '../refusal';
import { Broadcaster } from './broadcaster';
import { Frame } from './frame';
import { Presence } from './presence';
import { TopicsService } from './topics';
import { Viewer } from './viewer';

const MOST_TOPICS = 50;
const KEEP_ALIVE_MS = 60_000;
const UNREADABLE: Problem = {
  code: 'bad-input',
  message: 'Send JSON such as {"event":"subscribe","data":{"topic":"…"}}.',
};

/** Nest drops a message that it cannot route without a word, so those become an event of their own. */
export function parseMessage(data: unknown): { event: string; data: unknown } {
  try {
    const message = JSON.parse(String(data)) as { event: string; data: unknown };
    if (['subscribe', 'unsubscribe', 'ping'].includes(message.event)) return message;
  } catch {
    // Answered below.
  }
  return { event: 'unreadable', data: undefined };
}

@WebSocketGateway({
  path: '/api/live',
  maxPayload: LIMITS.socketMessageBytes,
  verifyClient: ({ req }: { req: IncomingMessage }) => isFromOwnPage(req.headers),
})
export class LiveGateway implements OnGatewayConnection, OnGatewayDisconnect {
  private readonly viewers = new Map<WebSocket, Viewer>();

  constructor(
    private readonly topics: TopicsService,
    private readonly broadcaster: Broadcaster,
    private readonly presence: Presence,
    organizers: OrganizersService,
    invitations: InvitationsService,
    database: Database,
  ) {
    // Each page connects again, is admitted afresh, and a phone learns what the server now lacks.
    database.replaced$.subscribe(() => {
      for (const viewer of this.viewers.values()) viewer.drop();
    });
    // Those who still belong reconnect by themselves, and are let in again.
    invitations.left$.subscribe((eventId) => {
      for (const viewer of this.viewers.values()) {
        if ([...viewer.wanted.keys()].some((path) => path.startsWith(`desk/${eventId}`))) viewer.drop();
      }
    });
    organizers.signedOut$.subscribe((session) => {
      for (const viewer of this.viewers.values()) if (viewer.credentials.session === session) viewer.drop();
    });
  }

  handleConnection(socket: WebSocket, request: IncomingMessage): void {
    // A phone that has left the building never closes its socket.
    request.socket.setKeepAlive(true, KEEP_ALIVE_MS);
    const credentials = { session: sessionOf(request.headers), address: request.socket.remoteAddress ?? '' };
    this.viewers.set(socket, new Viewer(socket, credentials, request.url?.endsWith('?gzip') ?? false));
  }

  handleDisconnect(socket: WebSocket): void {
    const viewer = this.viewers.get(socket);
    this.viewers.delete(socket);
    for (const path of viewer?.wanted.keys() ?? []) this.forget(viewer, path);
  }

  @SubscribeMessage('subscribe')
  async subscribe(@ConnectedSocket() socket: WebSocket, @MessageBody() data: unknown): Promise<void> {
    const viewer = this.viewers.get(socket);
    const path = subscriptionSchema.safeParse(data).data?.topic;
    if (!viewer || path === undefined) return this.unreadable(socket);
    const asking = Symbol();
    viewer.wanted.set(path, asking);
    try {
      if (viewer.wanted.size > MOST_TOPICS)
        throw new Refusal('too-large', `A socket can follow ${MOST_TOPICS} topics at most.`);
      const topic = await this.topics.admit(path, viewer.credentials);
      if (viewer.wanted.get(path) === asking) await this.presence.arrive(viewer, topic);
      if (viewer.wanted.get(path) === asking) await this.broadcaster.join(viewer, topic);
    } catch (error) {
      this.forget(viewer, path);
      viewer.send(path, new Frame({ type: 'refused', topic: path, problem: problemOf(error) }));
    }
  }

  @SubscribeMessage('unsubscribe')
  unsubscribe(@ConnectedSocket() socket: WebSocket, @MessageBody() data: unknown): void {
    const path = subscriptionSchema.safeParse(data).data?.topic;
    if (path === undefined) this.unreadable(socket);
    else this.forget(this.viewers.get(socket), path);
  }

  @SubscribeMessage('ping')
  ping(@ConnectedSocket() socket: WebSocket, @MessageBody() data: unknown): void {
    const sent = pingSchema.safeParse(data).data?.sent;
    const viewer = this.viewers.get(socket);
    if (!viewer || sent === undefined) return this.unreadable(socket);
    this.presence.hear(viewer);
    viewer.send('pong', new Frame({ type: 'pong', sent, now: Date.now() }));
  }

  @SubscribeMessage('unreadable')
  unreadable(@ConnectedSocket() socket: WebSocket): void {
    this.viewers
      .get(socket)
      ?.send('unreadable', new Frame({ type: 'refused', topic: null, problem: UNREADABLE }));
  }

  private forget(viewer: Viewer | undefined, path: string): void {
    if (!viewer?.wanted.delete(path)) return;
    this.broadcaster.leave(viewer, path);
    this.presence.leave(viewer, path);
  }
}
