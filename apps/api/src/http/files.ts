// Files that routes take and give.
import type { Readable } from 'node:stream';
import { applyDecorators, createParamDecorator, StreamableFile, type ExecutionContext } from '@nestjs/common';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import { Refusal } from '@plunge/event';
import type { FastifyReply, FastifyRequest } from 'fastify';

export function TakesFile(): MethodDecorator {
  return applyDecorators(
    ApiConsumes('application/octet-stream'),
    ApiBody({ schema: { type: 'string', format: 'binary' } }),
  );
}

export const FileBytes = createParamDecorator((_: unknown, context: ExecutionContext): Uint8Array => {
  const { body } = context.switchToHttp().getRequest<FastifyRequest>();
  if (body instanceof Uint8Array) return body;
  throw new Refusal('bad-input', "Send the file's bytes, as application/octet-stream.");
});

/** A file for the browser to save and not to cache, since it can hold children's names. The name must be plain ASCII. */
export function download(
  reply: FastifyReply,
  name: string,
  type: string,
  content: Buffer | Readable,
): StreamableFile {
  reply.header('cache-control', 'no-store');
  return new StreamableFile(content as Readable, { type, disposition: `attachment; filename="${name}"` });
}
