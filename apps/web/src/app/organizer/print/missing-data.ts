import { msg, type Message } from '@plunge/i18n';
import type { EVENT_SCREENS } from '../state/screens';

/** Why there is nothing to print, and the screen on which that can be fixed. */
export interface MissingData {
  words: Message;
  fixedAt?: keyof typeof EVENT_SCREENS;
}

export const MISSING_DATA = {
  address: { words: msg('print.noAddress') },
  tables: { words: msg('print.noTables'), fixedAt: 'teams' },
  round: { words: msg('print.noRound'), fixedAt: 'round' },
  site: { words: msg('print.noSite'), fixedAt: 'tables/slips' },
  standings: { words: msg('print.noStandings') },
  bracket: { words: msg('print.noBracket'), fixedAt: 'settings/divisions' },
  teams: { words: msg('print.noTeams'), fixedAt: 'teams' },
} satisfies Record<string, MissingData>;
