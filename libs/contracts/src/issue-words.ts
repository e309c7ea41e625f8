import type { z } from 'zod';

type Issue = z.core.$ZodRawIssue;
type SizeIssue = Extract<Issue, { code: 'too_big' | 'too_small' }>;

const TYPE_WORDS: Partial<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a set of named fields',
  record: 'a set of named fields',
};
const UNITS: Partial<Record<string, string>> = { string: 'character', array: 'item' };
const MAX_KEYS = 3;

function shown(limit: number | bigint): string {
  return limit.toLocaleString('en-US');
}

function oneOf(values: readonly unknown[]): string {
  return new Intl.ListFormat('en-US', { type: 'disjunction' }).format(
    values.map((value) => JSON.stringify(value)),
  );
}

/** Both ends of a number's range, where it has two. */
function rangeOf({ schema }: SizeIssue): string | undefined {
  const { minValue, maxValue } = (schema ?? {}) as Partial<z.ZodNumber>;
  if (typeof minValue !== 'number' || typeof maxValue !== 'number') return undefined;
  const bounded = Math.max(-minValue, maxValue) < Number.MAX_SAFE_INTEGER;
  return bounded ? `must be from ${shown(minValue)} to ${shown(maxValue)}` : undefined;
}

function sizeWords(issue: SizeIssue): string {
  const big = issue.code === 'too_big';
  const limit = big ? issue.maximum : issue.minimum;
  const unit = UNITS[issue.origin];
  if (unit) {
    if (!big && limit === 1) return 'must not be empty';
    const bound = issue.exact ? 'exactly' : big ? 'at most' : 'at least';
    return `must have ${bound} ${shown(limit)} ${unit}${limit === 1 ? '' : 's'}`;
  }
  if (issue.inclusive === false) return `must be ${big ? 'less' : 'more'} than ${shown(limit)}`;
  return rangeOf(issue) ?? `must be ${shown(limit)} or ${big ? 'less' : 'more'}`;
}

/** What is wrong with a value, in words that go on from its field's name. They never quote the value. */
export function issueWords(issue: Issue): string {
  switch (issue.code) {
    case 'too_big':
    case 'too_small':
      return sizeWords(issue);
    case 'invalid_type':
      if (issue.input === undefined) return 'is missing';
      return `must be ${TYPE_WORDS[issue.expected] ?? 'another kind of value'}`;
    case 'invalid_value':
      return `must be ${oneOf(issue.values)}`;
    case 'not_multiple_of':
      return `must be a multiple of ${shown(issue.divisor)}`;
    case 'invalid_format':
      return issue.format === 'url'
        ? 'must be a web address that begins with http or https'
        : 'is not in the right form';
    case 'unrecognized_keys':
      return `has no field named ${oneOf(issue.keys.slice(0, MAX_KEYS))}`;
    case 'invalid_union':
      return Array.isArray(issue['options'])
        ? `must be ${oneOf(issue['options'])}`
        : 'is not a value that it can have';
    default:
      return 'is not a value that it can have';
  }
}
