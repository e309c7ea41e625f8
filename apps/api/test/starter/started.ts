// A test server as `plunge open` runs it. A starter never uses PostgreSQL, so its suites are left out there.
import { mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { SecondFolderService } from '../../src/second-folder/second-folder.service';
import { StarterSettings } from '../../src/starter/starter-settings';
import { ON_POSTGRES } from '../support/test-data';
import { TestServer } from '../support/test-server';

export const onFolder = ON_POSTGRES ? describe.skip : describe;

export class StartedConsole extends TestServer {
  readonly starter;
  readonly drives: string[] = [];

  constructor() {
    const options: ConstructorParameters<typeof TestServer>[0] = {};
    super(options);
    this.starter = options.starter = {
      dataFolder: this.dataFolder,
      key: 'the-key-in-the-data-folder',
      settings: new StarterSettings(this.dataFolder),
      findDrives: async () => this.drives.map((path) => ({ path, freeBytes: 1e9 })),
      stop: jest.fn(),
    };
  }

  /** The path that a double click would open. */
  async click(to = 'desk'): Promise<string> {
    const headers = { authorization: `Bearer ${this.starter.key}` };
    return (await this.stranger().send('POST', 'starter/links', { to }, headers)).body.path;
  }

  /** It first waits for the copying to end, which the route does for a moment only. */
  async folders() {
    await this.server.app.get(SecondFolderService).catchUp();
    return this.organizer.ok('GET', 'starter/folders');
  }

  async choose(place: string) {
    await this.organizer.ok('PUT', 'starter/second-folder', { place });
    return (await this.folders()).second;
  }
}

/** A folder that stands for a USB drive. Pulling it out leaves an empty mount point. */
export class Stick {
  private readonly pocket;

  constructor(public path: string) {
    this.pocket = `${path}-pocket`;
    mkdirSync(path, { recursive: true });
  }

  pull() {
    renameSync(this.path, this.pocket);
    mkdirSync(this.path);
  }

  plugIn(path = this.path) {
    renameSync(this.pocket, (this.path = path));
  }

  files() {
    return readdirSync(this.path, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name));
  }

  everything() {
    return this.files()
      .map((file) => readFileSync(file, 'latin1'))
      .join();
  }
}
