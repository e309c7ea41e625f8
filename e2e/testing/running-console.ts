import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Client } from '../../apps/api/test/support/client';
import { setUp, TestEvent } from '../../apps/api/test/support/test-event';
import { HOST } from './browser';

interface How {
  /** With these it also has a channel for messages. */
  nodeOptions?: string[];
  program?: string;
  /** A command that runs Node, given the data folder. */
  prefix?: (folder: string) => string[];
  /** Its log is kept but not shown. */
  quiet?: boolean;
}

/** The built `plunge` program, serving on loopback from a folder of its own. */
export class RunningConsole {
  readonly dataFolder = mkdtempSync(join(tmpdir(), 'plunge-e2e-'));
  port = 0;
  /** What its latest start printed. */
  output = '';
  /** Its standard error, over all its starts. */
  log = '';
  process?: ChildProcess;
  private signedIn?: Promise<Client>;

  constructor(
    private readonly command = ['serve'],
    private readonly how: How = {},
  ) {}

  /** For browsers. */
  get origin() {
    return `http://${HOST}:${this.port}`;
  }

  /** For Node, which does not know the made-up name. */
  get localOrigin() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** A link that it printed, by the start of its path, as a browser opens it. */
  link(path: string) {
    const printed = this.output.split(/\s+/).find((word) => word.startsWith(this.localOrigin + path));
    if (!printed) throw new Error(`No link to ${path} in:\n${this.output}`);
    return printed.replace(this.localOrigin, this.origin);
  }

  /** Starts it, or starts it again on the same data and port. */
  async start(env: Record<string, string> = {}) {
    const options = ['--host', '127.0.0.1', '--port', String(this.port), '--data', this.dataFolder];
    const { nodeOptions, program = 'tools/plunge.js', prefix, quiet } = this.how;
    const [first, ...rest] = [
      ...(prefix?.(this.dataFolder) ?? []),
      process.execPath,
      ...(nodeOptions ?? []),
      program,
    ];
    const child = spawn(first, [...rest, ...this.command, ...options], {
      stdio: ['ignore', 'pipe', 'pipe', nodeOptions ? 'ipc' : 'ignore'],
      env: { ...process.env, DATABASE_URL: '', ...env },
    });
    child.stderr.on('data', (text) => {
      this.log += text;
      if (!quiet) process.stderr.write(text);
    });
    this.process = child;
    this.output = '';
    await new Promise<void>((ready, fail) => {
      child.once('exit', (code) => fail(new Error(`plunge ended with ${code}:\n${this.output}${this.log}`)));
      child.stdout.on('data', (text) => {
        this.output += text;
        if (this.output.includes('Ctrl+C')) ready();
      });
    });
    this.port = Number(/http:\/\/127\.0\.0\.1:(\d+)/.exec(this.output)?.[1]);
  }

  /** By default as a power cut would, with no chance to tidy up. */
  async stop(signal: NodeJS.Signals = 'SIGKILL') {
    const child = this.process;
    this.process = undefined;
    if (child?.exitCode === null && child.kill(signal)) await once(child, 'exit');
  }

  /** An API client that is signed in as the first organizer. */
  organizer() {
    return (this.signedIn ??= setUp(this.localOrigin, this.link('/desk/setup').split('#')[1]));
  }

  async event(teams: Parameters<typeof TestEvent.create>[1], name?: string) {
    return TestEvent.create(await this.organizer(), teams, name);
  }

  async dispose() {
    await this.stop('SIGTERM');
    rmSync(this.dataFolder, { recursive: true, force: true });
  }
}
