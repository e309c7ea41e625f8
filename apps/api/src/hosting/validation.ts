import { StandardSchemaValidationPipe } from '@nestjs/common';
import { Refusal } from '../refusal';

const MOST_ISSUES = 5;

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
  // Our own messages go on from the field's name. Zod's are whole sentences.
  const joint = /^[a-z]/.test(issue.message) ? ' ' : ': ';
  return `${field.charAt(0).toUpperCase()}${field.slice(1)}${joint}${issue.message.slice(0, 200)}.`;
}

/** Checks each input against its schema, and names the fields that fail. */
export function validationPipe(): StandardSchemaValidationPipe {
  return new StandardSchemaValidationPipe({
    exceptionFactory: (issues: readonly Issue[]) => {
      const tooLong = issues.some(({ code, origin }) => code === 'too_big' && origin === 'array');
      return new Refusal(
        tooLong ? 'too-large' : 'bad-input',
        issues.slice(0, MOST_ISSUES).map(describe).join(' '),
      );
    },
  });
}
