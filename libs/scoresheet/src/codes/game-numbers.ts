import { numbered, type Reader, type Writer } from './digits';

/** A game's place here is its number in every code, so add only at the end. */
export const NUMBERED_GAMES = [
  'tournament/dashing-presidents',
  'tournament/play-the-dates',
  'tournament/whos-the-president',
  'tournament/knowing-notables',
  'womens/dashing-notables',
  'womens/notable-connections',
  'womens/notable-connections-starter',
  'womens/icon-era-clash',
  'womens/icon-era-clash-starter',
  'womens/play-the-dates',
  'womens/play-the-dates-starter',
  'womens/play-the-dates-icon',
  'womens/knowing-notables',
  'womens/knowing-notables-starter',
  'womens/challenge',
  'womens/era-caption-match',
  'womens/era-iq',
];

export function writeGame(writer: Writer, ruleSet: string): void {
  writer.count(NUMBERED_GAMES.indexOf(ruleSet), 17);
}

export function readGame(reader: Reader): string {
  return numbered(NUMBERED_GAMES, reader.count(17));
}
