import { DEFAULT_RULINGS, type Rulings } from './rulings';

/** How a match is played. A match copies it when published, so later settings cannot change a result. */
export interface MatchFormat {
  /** Rule set ids, played in order and then round again. */
  rotation: readonly string[];
  ending: { kind: 'timed'; minutes: number } | { kind: 'race'; target: number };
  rulings: Rulings;
  /** A bracket match, which cannot end in a tie. */
  needsWinner?: boolean;
}

const TOURNAMENT_ROTATION = [
  'tournament/dashing-presidents',
  'tournament/play-the-dates',
  'tournament/whos-the-president',
  'tournament/knowing-notables',
];

export const DEFAULT_FORMAT: MatchFormat = {
  rotation: TOURNAMENT_ROTATION,
  ending: { kind: 'timed', minutes: 18 },
  rulings: DEFAULT_RULINGS,
};

export type PresetId = 'tournament' | 'womens-mix' | 'womens-starters';

export const ROTATION_PRESETS: readonly { id: PresetId; rotation: readonly string[] }[] = [
  { id: 'tournament', rotation: TOURNAMENT_ROTATION },
  {
    id: 'womens-mix',
    rotation: [
      'womens/dashing-notables',
      'womens/play-the-dates',
      'womens/knowing-notables',
      'womens/notable-connections',
      'womens/icon-era-clash',
      'womens/challenge',
    ],
  },
  {
    id: 'womens-starters',
    rotation: [
      'womens/notable-connections-starter',
      'womens/play-the-dates-starter',
      'womens/knowing-notables-starter',
      'womens/icon-era-clash-starter',
    ],
  },
];
