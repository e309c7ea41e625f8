import { Controller, Get, NotFoundException, Req, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Allow } from '../guard';
import { WebFiles } from '../web-files';

const PAGES = /^\/(|m|play|rules|projector|embed|desk(\/.*)?)\/?$/;
const HASHED_NAME = /-[A-Z0-9]{8}\.\w+$/;

/** A phone that has lost the server can still open the monitor's page, but only from its cache. */
function cachingOf(path: string): string {
  if (HASHED_NAME.test(path)) return 'public, max-age=31536000, immutable';
  return ['/m', '/play', '/icon.svg'].includes(path) ? 'public, max-age=86400' : 'no-cache';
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
    reply.headers({ 'cache-control': cachingOf(path), etag: file.etag, vary: 'accept-encoding' });
    if (headers['if-none-match'] === file.etag) return reply.status(304).send();
    const compress =
      /\bgzip\b/.test(headers['accept-encoding'] ?? '') && file.gzipped.length < file.bytes.length;
    if (compress) reply.header('content-encoding', 'gzip');
    return reply.type(file.type).send(compress ? file.gzipped : file.bytes);
  }
}
