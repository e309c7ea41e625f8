import { NameHider } from './name-hider';

const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/** Whether a team's name has a player's name in it. A lone word of its school's name does not count: "Lincoln Lions". */
export function namedAfterPlayer(team: string, players: readonly string[], school = ''): boolean {
  const hider = new NameHider(players);
  const ofSchool = new NameHider([school]);
  const hidden = hider.inTyped(team);
  if (hidden === team) return false;
  const rest = team.replace(WORD, (word) => (ofSchool.inTyped(word) === word ? word : '/'));
  return hider.inTyped(rest) !== rest;
}
