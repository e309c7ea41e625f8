// The static site on a plain file host, and a phone that uses it.
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { expect, type Page } from '@playwright/test';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};
const SUB_PATH = '/schools/room 12/';

/** Serves files and nothing more, under a sub-path. A browser trusts 127.0.0.1 with a service worker, as it does HTTPS. */
export class SiteHost {
  /** The folder at each path. The longest path that fits answers. */
  readonly folders = new Map([[SUB_PATH, 'dist/site']]);
  /** Each request, as `GET /path`. */
  readonly asked: string[] = [];
  reachable = true;
  private readonly server = createServer((asked, answer) => this.answer(asked, answer));

  static async start() {
    const host = new SiteHost();
    await once(host.server.listen(0, '127.0.0.1'), 'listening');
    return host;
  }

  /** With its last slash. */
  get address() {
    return new URL(SUB_PATH, `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`).href;
  }

  /** Publishes another version at the site's address. */
  publish(folder: string) {
    this.folders.set(SUB_PATH, folder);
  }

  close() {
    this.server.closeAllConnections();
    this.server.close();
  }

  private answer({ method, url = '' }: IncomingMessage, answer: ServerResponse) {
    if (!this.reachable) return void answer.destroy();
    this.asked.push(`${method} ${url}`);
    const { pathname } = new URL(url, this.address);
    const path = decodeURI(pathname);
    const [mount] = [...this.folders.keys()]
      .filter((each) => path.startsWith(each))
      .sort((one, other) => other.length - one.length);
    const file =
      mount &&
      join(this.folders.get(mount), path.slice(mount.length), path.endsWith('/') ? 'index.html' : '');
    const found = file && statSync(file, { throwIfNoEntry: false });
    if (!found) return void answer.writeHead(404).end();
    if (found.isDirectory()) return void answer.writeHead(301, { location: `${pathname}/` }).end();
    // Only the service worker, and never the browser's own cache, may pass a test of working offline.
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    answer.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' }).end(readFileSync(file));
  }
}

/** Opens a page of the site, and waits until the device has all of it. */
export async function visitOnce(page: Page, address: string) {
  await page.goto(address);
  await expect(page.locator('html')).toHaveAttribute('data-offline', 'ready');
}
