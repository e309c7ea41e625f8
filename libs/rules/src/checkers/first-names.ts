import { checkOrder, type OrderVerdict } from './order';

export function checkFirstNames(names: readonly string[]): OrderVerdict {
  // Unicode files the Hawaiian ʻokina under modifier letters, but a child sorts it as an apostrophe.
  const letters = names.map((name) => name.replace(/\P{L}|\p{Lm}/gu, ''));
  return checkOrder(letters, (left, right) => left.localeCompare(right, 'en', { sensitivity: 'base' }));
}
