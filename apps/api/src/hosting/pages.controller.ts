import { Controller, Get, NotFoundException, Req, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Allow } from '../access/guard';
import { WebFiles } from './web-files';

const PAGES = /^\/(|m|play|rules|projector|embed|desk(\/.*)?)\/?$/;
const HASHED_NAME = /-[A-Z0-9]{8}\.\w+$/;

/** A phone that has lost the server can still open the monitor's page, but only from its cache. */
function cachingOf(path: string): string {
  if (HASHED_NAME.test(path)) return 'public, max-age=31536000, immutable';
  return ['/m', '/play', '/icon.svg'].includes(path) ? 'public, max-age=86400' : 'no-cache';
}

/** The standings for a school's own site have nothing to press, so they alone may be shown in its frame. */
function allowFraming(reply: FastifyReply): void {
  const policy = String(reply.getHeader('content-security-policy'));
  reply.raw.removeHeader('x-frame-options');
  reply.removeHeader('x-frame-options');
  reply.header('content-security-policy', policy.replace(/frame-ancestors [^;]*;?/, ''));
}

/** The other security headers govern documents only. On the monitor's scripts, style and font they add up to 8 kB. */
const SUBRESOURCE_HEADERS = ['x-content-type-options', 'cross-origin-resource-policy'];

function dropDocumentHeaders(reply: FastifyReply): void {
  for (const name of Object.keys(reply.getHeaders())) {
    if (SUBRESOURCE_HEADERS.includes(name)) continue;
    reply.removeHeader(name);
    reply.raw.removeHeader(name);
  }
}

@ApiExcludeController()
@Controller()
export class PagesController {
  constructor(private readonly files: WebFiles) {}

  @Get('*')
  @Allow('anyone')
  async send(@Req() { url, headers }: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    const [path = '/'] = url.split('?');
    const file = await this.files.get(PAGES.test(path) ? 'index.html' : path.slice(1));
    if (!file) {
      // Somebody who mistyped an address gets the front page, and a program gets the error.
      if (path === '/' || path.startsWith('/api/') || !headers.accept?.includes('text/html'))
        throw new NotFoundException();
      return reply.redirect('/', 302);
    }
    if (/\.(js|css|woff2)$/.test(path)) dropDocumentHeaders(reply);
    reply.headers({ 'cache-control': cachingOf(path), etag: file.etag, vary: 'accept-encoding' });
    if (path === '/embed') allowFraming(reply);
    if (headers['if-none-match'] === file.etag) return reply.status(304).send();
    const compress =
      /\bgzip\b/.test(headers['accept-encoding'] ?? '') && file.gzipped.length < file.bytes.length;
    if (compress) reply.header('content-encoding', 'gzip');
    return reply.type(file.type).send(compress ? file.gzipped : file.bytes);
  }
}
