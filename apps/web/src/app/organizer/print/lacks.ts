import type { EVENT_SCREENS } from '../state/screens';

/** Why there is nothing to print, and the screen on which that can be put right. */
export interface Lack {
  words: string;
  mendedAt?: keyof typeof EVENT_SCREENS;
}

export const LACKS = {
  address: {
    words:
      'Phones cannot reach this computer, so there is no address to print. Join the Wi-Fi that they will use.',
  },
  tables: { words: 'There are no tables yet. Add the teams, and their tables are made.', mendedAt: 'teams' },
  round: { words: 'Publish a round, and it can be printed here.', mendedAt: 'round' },
  standings: { words: 'There are no standings yet. A bracket has its places once it is over.' },
  bracket: { words: 'There is no bracket. You can add one as a stage of a division.', mendedAt: 'settings' },
  teams: { words: 'Add the teams and their players first.', mendedAt: 'teams' },
} satisfies Record<string, Lack>;
