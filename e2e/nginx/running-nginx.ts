import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { HOST } from '../testing/browser';

const TEMPORARY = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** nginx on deploy/nginx.conf, with only its addresses and paths changed, and a self-signed certificate. */
export class RunningNginx {
  private readonly folder = mkdtempSync(join(tmpdir(), 'plunge-nginx-'));
  private process?: ChildProcess;

  constructor(
    readonly port: number,
    readonly plainPort: number,
  ) {}

  /** Its access log and its error log. */
  get log() {
    return ['access.log', 'error.log'].map((name) => readFileSync(join(this.folder, name), 'utf8')).join('');
  }

  async start([first, second]: number[]) {
    const at = (name: string) => join(this.folder, name);
    // Under root, the workers run as another user.
    chmodSync(this.folder, 0o755);
    const request = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=${HOST}`.split(' ');
    execFileSync('openssl', [...request, '-keyout', at('privkey.pem'), '-out', at('fullchain.pem')], {
      stdio: 'pipe',
    });

    let settings = readFileSync('deploy/nginx.conf', 'utf8');
    for (const [theirs, ours] of Object.entries({
      'plunge-1:3000': `127.0.0.1:${first}`,
      'plunge-2:3000': `127.0.0.1:${second}`,
      'listen 80': `listen 127.0.0.1:${this.plainPort}`,
      'listen 443': `listen 127.0.0.1:${this.port}`,
      '/etc/nginx/certificate': this.folder,
      '/run/nginx.pid': at('nginx.pid'),
      '/dev/stdout': at('access.log'),
      'error_log stderr': `error_log ${at('error.log')}`,
      '\nhttp {': `\nhttp { ${TEMPORARY.map((kind) => `${kind}_temp_path ${at(kind)};`).join(' ')}`,
    })) {
      if (!settings.includes(theirs)) throw new Error(`deploy/nginx.conf no longer has "${theirs}".`);
      settings = settings.replaceAll(theirs, ours);
    }
    writeFileSync(at('nginx.conf'), settings);
    this.process = spawn('nginx', ['-e', 'stderr', '-c', at('nginx.conf'), '-g', 'daemon off;'], {
      stdio: 'inherit',
    });
    await expect.poll(() => existsSync(at('nginx.pid')), 'nginx starts').toBe(true);
  }

  async dispose() {
    if (this.process?.exitCode === null && this.process.kill('SIGTERM')) await once(this.process, 'exit');
    rmSync(this.folder, { recursive: true, force: true });
  }
}
