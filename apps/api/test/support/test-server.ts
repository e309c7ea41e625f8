// The real server, in this process, on a database of its own.
import { randomUUID } from 'node:crypto';
import { mkdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OrganizersService } from '../../src/access/organizers.service';
import { log } from '../../src/log';
import { createServer, type Server, type ServerOptions } from '../../src/server';
import { Client } from './client';
import { pairingWorker } from './pairing-worker';
import { TestData } from './test-data';
import { setUp, TestEvent } from './test-event';

// Many tests cause a fault on purpose. `PLUNGE_LOG_LEVEL=warn` shows the cause of one that was not meant.
log.level = process.env['PLUNGE_LOG_LEVEL'] ?? 'silent';

export class TestServer {
  readonly folder = join(tmpdir(), `plunge-test-${randomUUID()}`);
  readonly webFolder = join(this.folder, 'web');
  readonly data: TestData;
  server!: Server;
  organizer!: Client;
  private port = 0;

  /** Given another's data, it is a second server on that one's database. */
  constructor(
    private readonly options: Partial<ServerOptions> = {},
    private readonly shared?: TestData,
  ) {
    this.data = shared ?? new TestData(join(this.folder, 'data'));
  }

  get dataFolder() {
    return this.data.folder;
  }

  get origin() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Starts it, or starts it again on the same data and port. */
  async start() {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    await this.data.create();
    this.server = await createServer({
      host: '127.0.0.1',
      dataFolder: this.dataFolder,
      databaseUrl: this.data.url,
      webFolder: this.webFolder,
      pairingWorker: await pairingWorker(),
      ...this.options,
    });
    this.port = await this.server.listen(this.port);
  }

  stop() {
    return this.server.close();
  }

  async setUp() {
    this.organizer = await setUp(
      this.origin,
      (await this.server.app.get(OrganizersService).newSetupToken()) ?? '',
    );
  }

  stranger() {
    return new Client(this.origin);
  }

  event(teams: Parameters<typeof TestEvent.create>[1], name?: string) {
    return TestEvent.create(this.organizer, teams, name);
  }

  async dispose() {
    await this.stop();
    if (!this.shared) await this.data.remove();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** One server for the suite or test file, with an organizer signed in. Each test makes an event of its own. */
export function useServer({
  withOrganizer = true,
  ...options
}: { withOrganizer?: boolean } & Partial<ServerOptions> = {}) {
  const server = new TestServer(options);
  beforeAll(async () => {
    await server.start();
    if (withOrganizer) await server.setUp();
  });
  afterAll(() => server.dispose());
  return server;
}
