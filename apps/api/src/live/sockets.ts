import { Injectable } from '@nestjs/common';
import { newId } from '../new-id';
import { Database } from '../storage/database/database';
import { Messages } from './messages';
import { SessionWatch } from './session-watch';
import type { Viewer } from './viewer';

/** Raw bytes count against the rate limit too, since endless empty fragments never add up to a message. */
const BYTES_PER_MESSAGE = 2048;

/** Every socket that is open on this server. */
@Injectable()
export class Sockets {
  /** A page that has no socket to be dropped learns of each `dropAll` by a change in this. */
  epoch = newId();
  private readonly viewers = new Set<Viewer>();

  constructor(
    private readonly messages: Messages,
    private readonly sessions: SessionWatch,
    database: Database,
  ) {
    database.replaced$.subscribe(() => this.dropAll());
  }

  get count(): number {
    return this.viewers.size;
  }

  add(viewer: Viewer): void {
    const { socket, connection } = viewer;
    const countOne = (): void => viewer.countReceived(1);
    this.viewers.add(viewer);
    void this.sessions.watch(viewer);
    connection.on('data', ({ length }: Buffer) => viewer.countReceived(length / BYTES_PER_MESSAGE));
    socket.on('ping', countOne).on('pong', countOne);
    socket.on('message', (data: Buffer) => {
      countOne();
      if (viewer.isOpen) this.messages.handle(viewer, data.toString());
    });
    // `ws` has already told the client what was wrong, in its closing frame.
    socket.on('error', () => viewer.dropSoon());
    socket.on('close', () => this.remove(viewer));
  }

  /** Each page reconnects, is authorized again and asks for the time. A phone also learns which entries the server lacks. */
  dropAll(): void {
    this.epoch = newId();
    for (const viewer of this.viewers) viewer.drop();
  }

  /** Each page then reconnects by itself, to another server if there is one. */
  closeAll(): void {
    // Not translated: a socket's closing reason is never shown.
    for (const { socket } of this.viewers) socket.close(1001, 'The server is stopping.');
    this.dropAll();
  }

  private remove(viewer: Viewer): void {
    this.viewers.delete(viewer);
    this.sessions.forget(viewer);
    viewer.drop();
    for (const subscription of viewer.subscriptions.values()) subscription.end();
  }
}
