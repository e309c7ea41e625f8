import { Controller, Get, NotFoundException, Req, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Allow } from '../guard';

const PAGE =
  /^\/(|index\.html|m|coach|season|play|practice|rules|projector|embed|test|help(\/[\w-]+)?|desk(\/.*)?)\/?$/;
const ASSET = /^\/((media|messages|guides)\/)?\w[\w.-]{0,200}\.(js|json|css|png|svg|wasm|woff2|map|txt)$/;

@ApiExcludeController()
@Controller()
export class PagesController {
  @Get('*')
  @Allow('anyone')
  async send(@Req() { url, headers }: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    const [path = '/'] = url.split('?');
    if (PAGE.test(path)) return reply.sendFile('index.html');
    if (ASSET.test(path)) return reply.sendFile(path);
    // Somebody who mistyped an address gets the front page, and a program gets the error.
    if (path.startsWith('/api/') || !headers.accept?.includes('text/html')) throw new NotFoundException();
    return reply.redirect('/', 302);
  }
}
