// The real server, in this process, on a database of its own.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { OrganizersService } from '../access/organizers.service';
import { createServer, type Server } from '../server';
import { Client } from './client';
import { setUp, TestEvent } from './test-event';

export class TestServer {
  readonly folder = mkdtempSync(join(tmpdir(), 'plunge-test-'));
  readonly dataFolder = join(this.folder, 'data');
  readonly webFolder = join(this.folder, 'web');
  server!: Server;
  organizer!: Client;
  private port = 0;

  get origin() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Starts it, or starts it again on the same data and port. */
  async start() {
    const pairingWorker = join(this.folder, 'pairing-worker.cjs');
    if (this.port === 0) {
      buildSync({
        entryPoints: ['apps/api/src/rounds/pairing.worker.ts'],
        outfile: pairingWorker,
        bundle: true,
        platform: 'node',
      });
    }
    this.server = await createServer({
      host: '127.0.0.1',
      dataFolder: this.dataFolder,
      webFolder: this.webFolder,
      pairingWorker,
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
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** One server for the test file, with an organizer signed in. Each test makes an event of its own. */
export function useServer({ withOrganizer = true } = {}) {
  const server = new TestServer();
  beforeAll(async () => {
    await server.start();
    if (withOrganizer) await server.setUp();
  });
  afterAll(() => server.dispose());
  return server;
}
