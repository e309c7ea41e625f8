import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { LIMITS } from '@plunge/contracts';
import { WebSocketServer, type WebSocket } from 'ws';
import { isFromOwnPage, sessionOf } from '../access/credentials';
import { Site } from '../site';
import { Database } from '../storage/database/database';
import { Messages } from './messages';
import { SessionWatch } from './session-watch';
import { Viewer } from './viewer';

const KEEP_ALIVE_MS = 60_000;
/** Bytes that never make up a message, such as endless empty fragments, count as one for each so many. */
const BYTES_A_MESSAGE = 2048;

/** The WebSocket at /api/live. It is plain `ws`: a Nest gateway keeps streams and handlers for each socket. */
@Injectable()
export class Sockets {
  private readonly viewers = new Set<Viewer>();
  private readonly server = new WebSocketServer({
    noServer: true,
    path: '/api/live',
    clientTracking: false,
    maxPayload: LIMITS.socketMessageBytes,
    verifyClient: ({ req }: { req: IncomingMessage }) =>
      isFromOwnPage(req.headers.origin, this.site.hostOf(req)),
  });

  constructor(
    private readonly messages: Messages,
    private readonly site: Site,
    private readonly sessions: SessionWatch,
    database: Database,
  ) {
    database.replaced$.subscribe(() => this.dropAll());
  }

  get count(): number {
    return this.viewers.size;
  }

  upgrade(request: IncomingMessage, wire: Duplex, head: Buffer): void {
    this.server.handleUpgrade(request, wire, head, (socket) => {
      // A phone that has left the building never closes its socket.
      request.socket.setKeepAlive(true, KEEP_ALIVE_MS);
      const credentials = { session: sessionOf(request.headers), address: this.site.addressOf(request) };
      this.attend(new Viewer(socket, wire, credentials, request.url?.endsWith('?gzip') ?? false), wire);
    });
  }

  /** Each page connects again, is admitted afresh and asks the time, and a phone learns what the server now lacks. */
  dropAll(): void {
    for (const viewer of this.viewers) viewer.drop();
  }

  /** Each page then connects again by itself, to another server if there is one. */
  close(): void {
    this.server.close();
    for (const viewer of this.viewers) {
      viewer.socket.close(1001, 'The server is stopping.');
      viewer.drop();
    }
  }

  /** Apart from `upgrade`, so that these listeners do not keep the request in memory. */
  private attend(viewer: Viewer, wire: Duplex): void {
    const socket: WebSocket = viewer.socket;
    const count = (): boolean => viewer.spend(1);
    this.viewers.add(viewer);
    void this.sessions.watch(viewer);
    wire.on('data', ({ length }: Buffer) => viewer.spend(length / BYTES_A_MESSAGE));
    socket.on('message', (data: Buffer) => count() && this.messages.hear(viewer, data.toString()));
    socket.on('ping', count).on('pong', count);
    // The library has already told the sender what was wrong, in its closing frame.
    socket.on('error', () => setTimeout(() => viewer.drop(), 250).unref());
    socket.on('close', () => {
      this.viewers.delete(viewer);
      this.sessions.forget(viewer);
      viewer.drop();
      for (const subscription of viewer.subscriptions.values()) subscription.end();
    });
  }
}
