import type { IncomingMessage } from 'node:http';
import { WebSocketGateway, WebSocketServer, type OnGatewayConnection } from '@nestjs/websockets';
import { LIMITS } from '@plunge/contracts';
import type { WebSocket, WebSocketServer as Server } from 'ws';
import { sessionOf } from '../access/credentials';
import { Site } from '../site';
import { Sockets } from './sockets';
import { Viewer } from './viewer';

const KEEP_ALIVE_MS = 60_000;

/** Accepts each socket and reads who it is from. Anybody may connect: `TopicsService` authorizes each subscription. */
@WebSocketGateway({ path: '/api/live', maxPayload: LIMITS.socketMessageBytes, clientTracking: false })
export class LiveGateway implements OnGatewayConnection {
  @WebSocketServer() private readonly server!: Pick<Server, 'close'>;

  constructor(
    private readonly sockets: Sockets,
    private readonly site: Site,
  ) {}

  handleConnection(socket: WebSocket, request: IncomingMessage): void {
    // A phone that has left the building never closes its socket.
    request.socket.setKeepAlive(true, KEEP_ALIVE_MS);
    const credentials = { session: sessionOf(request.headers), address: this.site.addressOf(request) };
    const acceptsGzip = request.url?.endsWith('?gzip') ?? false;
    this.sockets.add(new Viewer(socket, request.socket, credentials, acceptsGzip));
  }

  /** Refuses new sockets and closes the open ones, so that pages can move to another server while requests finish. */
  stop(): void {
    this.server.close();
    this.sockets.closeAll();
  }
}
