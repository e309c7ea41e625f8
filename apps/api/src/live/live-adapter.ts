import type { IncomingMessage } from 'node:http';
import type { INestApplication } from '@nestjs/common';
import { WsAdapter } from '@nestjs/platform-ws';
import type { WebSocketServer } from 'ws';
import { isFromOwnPage } from '../access/credentials';
import type { Site } from '../site';

/** Nest's adapter for `ws`, with an Origin check, since no HTTP hook runs on an upgrade. */
export class LiveAdapter extends WsAdapter {
  constructor(
    app: INestApplication,
    private readonly site: Site,
  ) {
    super(app);
  }

  override create(port: number, options?: object): WebSocketServer {
    const verifyClient = ({ req }: { req: IncomingMessage }): boolean =>
      isFromOwnPage(req.headers.origin, this.site.hostOf(req));
    return super.create(port, { ...options, verifyClient }) as WebSocketServer;
  }

  override bindMessageHandlers(): void {
    // `Sockets` reads the messages, behind a rate limit. Nest would parse each one a second time, ahead of that limit.
  }

  /** Nest would log each bad frame as an error, which lets any stranger fill the log. */
  override bindErrorHandler(server: WebSocketServer): WebSocketServer {
    return server;
  }
}
