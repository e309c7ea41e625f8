// Files that routes take and give.
import { Readable } from 'node:stream';
import { createParamDecorator, StreamableFile, type ExecutionContext } from '@nestjs/common';
import { Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Upload } from '../storage/backups/backups.service';

export const FileBytes = createParamDecorator((_: unknown, context: ExecutionContext): Uint8Array => {
  const { body } = context.switchToHttp().getRequest<FastifyRequest>();
  if (body instanceof Uint8Array) return body;
  throw new Refusal('bad-input', msg('server.api.notBytes'));
});

export const FileStream = createParamDecorator((_: unknown, context: ExecutionContext): Upload => {
  const { body, headers } = context.switchToHttp().getRequest<FastifyRequest>();
  if (body instanceof Readable) return { body, declaredBytes: Number(headers['content-length'] ?? 0) };
  throw new Refusal('bad-input', msg('server.api.notBytes'));
});

interface Download {
  /** It must be plain ASCII. */
  name: string;
  type: string;
  content: Buffer | Readable;
}

/** A file for the browser to save. */
export function download({ name, type, content }: Download): StreamableFile {
  return new StreamableFile(content as Readable, { type, disposition: `attachment; filename="${name}"` });
}

/** The type is set only once there is a text, since a refusal is JSON. */
export function asText(
  reply: FastifyReply,
  type: `text/${'calendar' | 'csv' | 'html'}`,
  text: string,
): string {
  reply.type(`${type}; charset=utf-8`);
  return text;
}

export function takesGzip(headers: FastifyRequest['headers']): boolean {
  return /\bgzip\b(?!;\s*q=0(\.0*)?\s*(,|$))/.test(headers['accept-encoding'] ?? '');
}
