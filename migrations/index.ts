import { Tournaments1798156800000 } from './1798156800000-tournaments';

/** In order. A released migration is never edited: add another. */
export const MIGRATIONS = [Tournaments1798156800000];
