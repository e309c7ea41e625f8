import type { EVENT_SCREENS } from '../state/screens';

/** Why there is nothing to print, and the screen on which that can be fixed. */
export interface MissingData {
  words: string;
  fixedAt?: keyof typeof EVENT_SCREENS;
}

export const MISSING_DATA = {
  address: {
    words:
      'Phones cannot reach this computer, so there is no address to print. Join the Wi-Fi that they will use.',
  },
  tables: { words: 'There are no tables yet. Add the teams, and their tables are made.', fixedAt: 'teams' },
  round: { words: 'Publish a round, and it can be printed here.', fixedAt: 'round' },
  standings: { words: 'There are no standings yet. A bracket has its places once it is over.' },
  bracket: {
    words: 'There is no bracket. You can add one as a stage of a division.',
    fixedAt: 'settings/divisions',
  },
  teams: { words: 'Add the teams and their players first.', fixedAt: 'teams' },
} satisfies Record<string, MissingData>;
