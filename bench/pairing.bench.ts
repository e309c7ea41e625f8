// How fast a Swiss round is paired: as a call and as a process beside a peer, and alone at 2,000 teams.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assignTables, pairSwiss, type SwissInput } from '@plunge/tournament';
import type { Draft } from '../libs/tournament/src/swiss/draft';
import { afterPlaying, newStage } from '../libs/tournament/src/testing/simulated-stage';
import { median, medianMs, progress, report } from './harness';
import { judge, midEvent, PLAYED, ROUNDS, writeFiles } from './pairing/mid-event';
import { installSwissPeer, matchesOf, PEER, type PeerRound, playersOf } from './pairing/swiss-peer';

const RUNS = 9;
const WITHIN_A_SECOND = { atMost: 1000 };

everyRound(272);
everyRound(2000);
await tables();
const peer = await installSwissPeer();
await asCall(256, { peerRuns: 5, times: 10 });
await asCall(512, { peerRuns: 3, times: 50 });
await asCall(1024, { peerRuns: 1, times: 200 });
await asProcess(1024, { times: 25 });

/** Each round is paired once, as on the day, so the first field also pays for warming up. */
function everyRound(teams: number) {
  let input = newStage(teams, ROUNDS, 'bench');
  const times = [];
  while (input.record.rounds < ROUNDS) {
    const started = performance.now();
    const pairing = pairSwiss(input);
    times.push(performance.now() - started);
    input = afterPlaying(input, pairing);
  }
  const what = `Pairing ${teams} teams`;
  report({ what: `${what}, median of ${ROUNDS} rounds`, figure: median(times), unit: 'ms' });
  report({ what: `${what}, slowest round`, figure: Math.max(...times), unit: 'ms', target: WITHIN_A_SECOND });
}

async function asCall(teams: number, { peerRuns, times }: { peerRuns: number; times: number }) {
  progress(`Pairing ${teams} teams beside the peer`);
  const input = midEvent(teams);
  const players = playersOf(input);
  const ours = await medianMs(RUNS, () => pairSwiss(input));
  let round: PeerRound = [];
  const theirs = await medianMs(peerRuns, () => (round = peer.pair(players, PLAYED + 1)));
  reportSpeed(`Pairing ${teams} teams, round ${PLAYED + 1}`, ours, theirs, times);
  reportRules(input, pairSwiss(input), round);
}

/** The peer has no command line, so its process is spared the files: it is handed its players ready made. */
async function asProcess(teams: number, { times }: { times: number }) {
  progress(`Pairing ${teams} teams in a process, beside the peer in one`);
  const input = midEvent(teams);
  const { folder, files } = writeFiles(input);
  const [script, players] = [join(folder, 'peer.mjs'), join(folder, 'players.json')];
  writeFileSync(players, JSON.stringify(playersOf(input)));
  writeFileSync(
    script,
    `import { readFileSync } from 'node:fs';
    import { Swiss } from ${JSON.stringify(peer.url)};
    const players = JSON.parse(readFileSync(process.argv[2], 'utf8'));
    console.log(JSON.stringify(Swiss(players, ${PLAYED + 1})));`,
  );
  let printed = '';
  const run = (...args: string[]) => (printed = execFileSync(process.execPath, args, { encoding: 'utf8' }));

  const command = ['tools/plunge.js', 'pair', ...files, '--rounds', `${ROUNDS}`, '--json'];
  const ours = await medianMs(RUNS, () => run(...command));
  const { matches } = JSON.parse(printed);
  const theirs = await medianMs(1, () => run(script, players));
  reportSpeed(`plunge pair, ${teams} teams, the whole process`, ours, theirs, times);
  reportRules(input, { matches, bye: null }, JSON.parse(printed));
}

function reportSpeed(what: string, ours: number, theirs: number, times: number) {
  report({ what, figure: ours, unit: 'ms', baseline: { name: PEER, figure: theirs } });
  report({ what: '  as fast as the peer', figure: theirs / ours, unit: 'times', target: { atLeast: times } });
}

function reportRules(input: SwissInput, draft: Draft, round: PeerRound) {
  const [ours, theirs] = [judge(input, draft), judge(input, { matches: matchesOf(round), bye: null })];
  report({
    what: `  broken rules (the peer: ${theirs.broken})`,
    figure: ours.broken,
    unit: 'rules',
    target: { atMost: 0 },
  });
  report({
    what: '  squared gaps',
    figure: ours.squaredGaps,
    unit: 'points²',
    baseline: { name: PEER, figure: theirs.squaredGaps },
    target: { ratioAtMost: 1 },
  });
}

async function tables() {
  const input = midEvent(2000);
  const { matches } = pairSwiss(input);
  const tables = matches.map((_, index) => ({ id: `${index}`, schools: [`School ${index % 400}`] }));
  const teams = input.record.teams.map((team, index) => ({
    ...team,
    visited: [1, 3, 7, 9].map((step) => `${(index * step) % 1000}`),
  }));
  report({
    what: 'Giving out 1,000 tables',
    figure: await medianMs(5, () => assignTables({ matches, tables, teams, seed: 'bench' })),
    unit: 'ms',
    target: WITHIN_A_SECOND,
  });
}
