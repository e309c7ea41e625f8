import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import { ERROR_STATUS, parseToFirstFault } from '@plunge/contracts';
import { Refusal } from '@plunge/event';
import type { FastifyReply } from 'fastify';
import type { ZodType } from 'zod';

const MAX_ISSUES = 5;

interface Issue {
  message: string;
  code?: string;
  origin?: string;
  path?: readonly (PropertyKey | { key: PropertyKey })[];
}

/** "teams 3, name", counting from 1 as people do. */
function fieldOf({ path = [] }: Issue): string {
  const steps = path.map((step) => (typeof step === 'object' ? step.key : step));
  return (
    steps
      .map((step) => (typeof step === 'number' ? ` ${step + 1}` : `, ${String(step)}`))
      .join('')
      .slice(2) || 'the request'
  );
}

function describe(issue: Issue): string {
  const field = fieldOf(issue).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return `${field.charAt(0).toUpperCase()}${field.slice(1)} ${issue.message.slice(0, 200)}.`;
}

/** Checks each input against its schema, and names the first field that fails. */
export function validationPipe(): PipeTransform {
  return {
    transform(value: unknown, { schema }: ArgumentMetadata): unknown {
      if (!schema) return value;
      const { data, error } = parseToFirstFault(schema as ZodType, value);
      if (!error) return data;
      const issues: Issue[] = error.issues.slice(0, MAX_ISSUES);
      const tooLong = issues.some(({ code, origin }) => code === 'too_big' && origin === 'array');
      throw new Refusal(tooLong ? 'too-large' : 'bad-input', issues.map(describe).join(' '));
    },
  };
}

/** For an address that the router cannot read, which it would otherwise refuse in a shape of its own. */
export function refuseAddress(_error: Error, _request: unknown, reply: FastifyReply): void {
  const { problem } = new Refusal('bad-input', 'The address is too long, or is not properly encoded.');
  void reply.status(ERROR_STATUS[problem.code]).send(problem);
}
