// Apart from the library's index, so that a phone's first load does not carry it.
export type { CodeFault } from './digits';
export { eventDigits, matchDigits, matchKey } from './keys';
export * from './result-code';
export * from './scanned-entries';
export * from './slip';
