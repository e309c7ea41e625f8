import type { Problem } from '@plunge/contracts';
import { Refusal } from '../model/refusal';

/** The code and words that a command is refused with. The test fails if it succeeds, or fails in another way. */
export async function refusalOf(attempt: Promise<unknown> | (() => unknown)): Promise<Problem> {
  try {
    await (typeof attempt === 'function' ? attempt() : attempt);
  } catch (error) {
    if (error instanceof Refusal) return error.problem;
    throw error;
  }
  throw new Error('It should have been refused, but it succeeded.');
}

/** Asserts a refusal's code and, if they are given, its whole message or a pattern in it. */
export async function expectRefusal(
  attempt: Promise<unknown> | (() => unknown),
  code: Problem['code'],
  words: string | RegExp = /./,
): Promise<void> {
  const message = typeof words === 'string' ? words : expect.stringMatching(words);
  expect(await refusalOf(attempt)).toMatchObject({ code, message });
}
