// The standings of a finished Swiss stage, beside a peer that is given the same matches.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { standings } from '@plunge/tournament';
import { afterRounds, newStage } from '../libs/tournament/src/testing/simulated-stage';
import { medianMs, progress, report } from './harness';
import { installPeer } from './harness/peers';

const [TEAMS, ROUNDS] = [512, 8];
const PEER = 'tournament-organizer 4.1.1';

interface PeerRow {
  player: { getId(): string };
  matchPoints: number;
  gamePoints: number;
  tiebreaks: { solkoff: number };
}

const { record } = afterRounds(newStage(TEAMS, ROUNDS, 'bench'), ROUNDS);
const folder = await installPeer(PEER.replace(' ', '@'));
const entry = createRequire(join(folder, 'package.json')).resolve('tournament-organizer');
const { default: Manager } = await import(pathToFileURL(entry).href);
const tournament = new Manager().loadTournament(savedTournament());

progress(`Ranking ${TEAMS} teams beside the peer`);
let rows: PeerRow[] = [];
const ours = await medianMs(21, () => standings(record));
const theirs = await medianMs(5, () => (rows = tournament.getStandings()));
checkSameResults();
report({
  what: `Standings of ${TEAMS} teams after ${ROUNDS} rounds`,
  figure: ours,
  unit: 'ms',
  baseline: { name: PEER, figure: theirs },
});
report({ what: '  as fast as the peer', figure: theirs / ours, unit: 'times', target: { atLeast: 50 } });

/** The stage as the peer saves one. A point counts as a game won, and its tiebreaks are the nearest to ours. */
function savedTournament() {
  const matches = record.meetings.flatMap((meeting, index) => {
    if (meeting.kind !== 'played') return [];
    const { round, a, b, points } = meeting;
    const player1 = { id: a, win: points.a, loss: points.b, draw: 0 };
    const player2 = { id: b, win: points.b, loss: points.a, draw: 0 };
    const path = { win: null, loss: null };
    return [
      { id: `${index}`, round, match: index, active: false, bye: false, player1, player2, path, meta: {} },
    ];
  });
  const players = record.teams.map(({ id }) => {
    const played = matches.flatMap(({ id: match, player1, player2 }) => {
      const [own, other] = player1.id === id ? [player1, player2] : [player2, player1];
      return own.id === id ? [{ ...own, id: match, opponent: other.id, bye: false }] : [];
    });
    return { id, name: id, active: true, value: 0, matches: played, meta: {} };
  });
  return {
    id: 'bench',
    name: 'Bench',
    status: 'stage-one',
    round: ROUNDS,
    players,
    matches,
    sorting: 'none',
    seating: false,
    scoring: { tiebreaks: ['earned game wins', 'versus', 'solkoff'] },
    stageOne: { format: 'swiss', rounds: ROUNDS },
    stageTwo: {},
    meta: {},
  };
}

/** It ranks by record where we rank by points, so the two tables are compared team by team. */
function checkSameResults() {
  const byTeam = new Map(rows.map((row) => [row.player.getId(), row]));
  for (const { team, points, wins, draws } of standings(record)) {
    const row = byTeam.get(team);
    if (row?.gamePoints !== points || row.matchPoints !== wins + draws / 2 || !(row.tiebreaks.solkoff > 0))
      throw new Error(`${PEER} has other points or another record for ${team}.`);
  }
}
