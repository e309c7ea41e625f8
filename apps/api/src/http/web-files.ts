import { readFile, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
  '.map': 'application/json',
  '.txt': 'text/plain; charset=utf-8',
};

export interface WebFile {
  type: string;
  etag: string;
  bytes: Buffer;
  gzipped: Buffer;
}

/** The built web app. Each file is compressed once, because a whole gym asks for the same few at the same moment. */
export class WebFiles {
  private readonly files = new Map<string, { etag: string; file: Promise<WebFile> }>();

  constructor(private readonly folder: string) {}

  async get(name: string): Promise<WebFile | undefined> {
    const type = TYPES[extname(name)];
    if (!type || !/^(media\/)?\w[\w.-]*$/.test(name)) return undefined;
    const path = join(this.folder, name);
    const stats = await stat(path).catch(() => undefined);
    if (!stats?.isFile()) return undefined;

    const etag = `W/"${stats.size}-${stats.mtimeMs}"`;
    const known = this.files.get(name);
    if (known?.etag === etag) return known.file;
    const file = readFile(path).then(async (bytes) => ({
      type,
      etag,
      bytes,
      gzipped: await promisify(gzip)(bytes, { level: 9 }),
    }));
    this.files.set(name, { etag, file });
    file.catch(() => this.files.delete(name));
    return file;
  }
}
