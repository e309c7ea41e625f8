// How good the pairings are: large fields beside the full graph, and whole small events beside a peer.
import { type Meeting, pairSwiss, type SwissInput } from '@plunge/tournament';
import { pairByFullGraph } from '../libs/tournament/src/testing/full-graph';
import { afterPlaying, newStage } from '../libs/tournament/src/testing/simulated-stage';
import { progress, report } from './harness';
import { judge, ROUNDS } from './pairing/mid-event';
import { byesOf, installSwissPeer, matchesOf, PEER, type PeerRound, playersOf } from './pairing/swiss-peer';

const EVENTS = 1000;
const COUNTS = [
  ['rematches', 'Rematches'],
  ['secondByes', 'Second byes'],
  ['spareByes', 'Byes beyond the one of an odd field'],
  ['unfinished', 'Events with a round that could not be paired'],
  ['spoilt', 'Events with any of these'],
] as const;

besideFullGraph(129, 8);
besideFullGraph(200, 120);
besideFullGraph(271, 8);
besideFullGraph(512, 8);
await smallEvents();

/** Every round of one event. The worst is reported, so that no round can hide behind the others. */
function besideFullGraph(teams: number, largestSchool: number) {
  progress(
    `Pairing ${ROUNDS} rounds of ${teams} teams, in schools of up to ${largestSchool}, on the full graph`,
  );
  let input = newStage(teams, ROUNDS, 'bench', largestSchool);
  let [worseRounds, widest] = [0, 0];
  while (input.record.rounds < ROUNDS) {
    const pairing = pairSwiss(input);
    const [ours, full] = [judge(input, pairing), judge(input, pairByFullGraph(input))];
    if (ours.broken > full.broken || ours.byePoints > full.byePoints) worseRounds++;
    if (ours.squaredGaps > full.squaredGaps)
      widest = Math.max(widest, ours.squaredGaps / full.squaredGaps - 1);
    input = afterPlaying(input, pairing);
  }
  report({
    what: 'More broken rules or a higher bye',
    figure: worseRounds,
    unit: 'rounds',
    target: { atMost: 0 },
  });
  report({ what: 'Squared gaps, at worst', figure: 100 * widest, unit: '% more', target: { atMost: 1 } });
}

async function smallEvents() {
  const peer = await installSwissPeer();
  progress(`Playing ${EVENTS} events of 5 to 12 teams, each way`);
  const ours = playAll((input) => afterPlaying(input, pairSwiss(input)));
  const theirs = playAll((input) => {
    // What it must avoid it never pairs, so keeping schools apart would only give it more byes.
    const players = playersOf({ ...input, keepSchoolsApart: 'never' });
    let round: PeerRound;
    try {
      round = peer.pair(players, input.record.rounds + 1);
    } catch {
      // It can throw at a dead end, where some team has met all the others.
      return undefined;
    }
    const { record } = afterPlaying(input, { matches: matchesOf(round), bye: null, breaches: [] });
    const byes = byesOf(round).map((a): Meeting => ({ round: record.rounds, kind: 'bye', a }));
    return { ...input, record: { ...record, meetings: [...record.meetings, ...byes] } };
  });
  for (const [count, what] of COUNTS) {
    report({
      what: `${what} (${PEER}: ${theirs[count]})`,
      figure: ours[count],
      unit: 'in all',
      target: { atMost: 0 },
    });
  }
}

/** Each event is a full round robin or up to two rounds short of one, so a clean schedule always exists. */
function playAll(playRound: (input: SwissInput) => SwissInput | undefined) {
  const repeats = (keys: unknown[]) => keys.length - new Set(keys).size;
  const totals = { rematches: 0, secondByes: 0, spareByes: 0, unfinished: 0, spoilt: 0 };
  for (let event = 0; event < EVENTS; event++) {
    const teams = 5 + (event % 8);
    let input = newStage(teams, teams - 1 + (teams % 2) - (event % 3), `event ${event}`, 3);
    while (input.record.rounds < input.plannedRounds) {
      const next = playRound(input);
      if (!next) break;
      input = next;
    }
    const { meetings, rounds } = input.record;
    const pairs = meetings.flatMap((meeting) =>
      'b' in meeting ? String([meeting.a, meeting.b].sort()) : [],
    );
    const byes = meetings.filter(({ kind }) => kind === 'bye');
    if (2 * pairs.length + byes.length !== teams * rounds)
      throw new Error(`Event ${event} left a team out of a round.`);
    const faults = {
      rematches: repeats(pairs),
      secondByes: repeats(byes.map(({ a }) => a)),
      spareByes: byes.length - rounds * (teams % 2),
      unfinished: Number(rounds < input.plannedRounds),
    };
    const counts = { ...faults, spoilt: Number(Object.values(faults).some((count) => count > 0)) };
    for (const [count] of COUNTS) totals[count] += counts[count];
  }
  return totals;
}
