import { Tournaments1798156800000 } from './1798156800000-tournaments';
import { SeveralServers1798243200000 } from './1798243200000-several-servers';

/** In order. A released migration is never edited: add another. */
export const MIGRATIONS = [Tournaments1798156800000, SeveralServers1798243200000];
