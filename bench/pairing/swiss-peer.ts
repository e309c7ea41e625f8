import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Pairing, standings, type SwissInput } from '@plunge/tournament';
import { installPeer } from '../harness/peers';

export const PEER = 'tournament-pairings 2.0.1';

interface Player {
  id: string;
  score: number;
  receivedBye: boolean;
  avoid: string[];
}
export type PeerRound = { player1: string; player2: string | null }[];

export async function installSwissPeer() {
  const folder = await installPeer(PEER.replace(' ', '@'));
  const url = pathToFileURL(createRequire(join(folder, 'package.json')).resolve('tournament-pairings')).href;
  const pair: (players: Player[], round: number) => PeerRound = (await import(url)).Swiss;
  return { url, pair };
}

/** The same field and history in the peer's terms. It knows no schools, so schoolmates go among those to avoid. */
export function playersOf({ record, keepSchoolsApart }: SwissInput): Player[] {
  const schools = new Map(record.teams.map(({ id, schools }) => [id, schools[0]]));
  const schoolmates = (team: string) =>
    record.teams.filter(({ id }) => id !== team && schools.get(id) === schools.get(team)).map(({ id }) => id);
  return standings(record).map(({ team, points, rounds }) => ({
    id: team,
    score: points,
    receivedBye: rounds.some(({ kind }) => kind === 'bye'),
    avoid: [
      ...rounds.flatMap(({ opponent }) => opponent ?? []),
      ...(keepSchoolsApart === 'always' ? schoolmates(team) : []),
    ],
  }));
}

export function matchesOf(round: PeerRound): Pairing['matches'] {
  return round.flatMap(({ player1: a, player2: b }) => (b === null ? [] : [{ a, b, toss: 'a' as const }]));
}

/** There are several when it finds no opponent for some teams: it never gives a rematch. */
export function byesOf(round: PeerRound): string[] {
  return round.flatMap(({ player1, player2 }) => (player2 === null ? [player1] : []));
}
