import type { DraftRequest } from '@plunge/contracts';
import { msg, type Message } from '@plunge/i18n';
import type { Pairing, SwissInput } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import { found, Refusal } from '../../model/refusal';
import type { Round, Stage } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';
import { roundToPair } from '../../queries/play/check-fixtures';
import { clockFor } from '../../queries/play/clock-for';
import { rememberBreaches } from '../../queries/play/draft-breaches';
import { basisOf, pairingInput, teamsToPair } from '../../queries/play/drafts';
import { signatureOf, type Fixture } from '../../queries/play/fixtures';
import { describeRound, divisionName } from '../../queries/play/stage-order';
import { freshFixtures, openingLineup } from './lineup';
import { matchesOf, newMatch } from './new-match';
import { removeDrafts } from './remove-drafts';
import { seatMatches } from './seat-drafts';

export interface DraftJob {
  stage: Stage;
  number: number;
  name: string | null;
  nameMessage: Message | null;
  input: SwissInput;
  /** A pool or a bracket has its matches already. */
  fixtures?: Fixture[];
}

function findRound(facts: Facts, stageId: string, number: number): Round | undefined {
  return facts.rounds.where('stageId', stageId).find((round) => round.number === number);
}

/** The requested rounds that still need pairing. */
export function jobsFor(facts: Facts, { rounds, again }: DraftRequest): DraftJob[] {
  if (new Set(rounds.map(({ stageId }) => stageId)).size < rounds.length) {
    throw new Refusal('bad-input', msg('play-refusals.oneDraft'));
  }
  return rounds.flatMap(({ stageId, number }) => {
    const stage = found(facts.stages.get(stageId), 'stage');
    const existing = findRound(facts, stageId, number);
    if (existing && (existing.publishedAt !== null || !again)) return [];
    const { name, nameMessage = null } = roundToPair(facts, stage, number);
    const input = pairingInput(facts, stage);
    if (stage.kind !== 'swiss')
      return [{ stage, number, name, nameMessage, input, fixtures: freshFixtures(facts, stage) }];
    if (teamsToPair(input).length < 2) {
      throw new Refusal(
        'conflict',
        msg('play-refusals.twoPresentTeams', { division: divisionName(facts, stage.divisionId) }),
      );
    }
    return [{ stage, number, name, nameMessage, input }];
  });
}

function fingerprint(jobs: readonly DraftJob[]): string {
  return jobs
    .map(({ stage, input, fixtures }) => stage.id + (fixtures ? signatureOf(fixtures) : basisOf(input)))
    .join();
}

function needsTable(fixture: Fixture): fixture is Fixture & { b: string } {
  return fixture.b !== null && fixture.result === null;
}

/** The inputs of the jobs that need a Swiss pairing, which may take long. */
export function swissInputs(jobs: readonly DraftJob[]): SwissInput[] {
  return jobs.flatMap(({ input, fixtures }) => (fixtures ? [] : [input]));
}

/**
 * Saves drafts that were paired outside any transaction, and gives the ids of all the rounds that were asked for. If a
 * result or another organizer's draft has come in since, it saves nothing and gives undefined.
 */
export async function saveDrafts(
  transaction: Transaction,
  request: DraftRequest,
  jobs: readonly DraftJob[],
  swiss: readonly Pairing[],
): Promise<string[] | undefined> {
  if (fingerprint(jobsFor(await transaction.facts(), request)) !== fingerprint(jobs)) return undefined;
  const waiting = [...swiss];
  const pairings = jobs.map(({ fixtures }) =>
    fixtures
      ? { matches: fixtures.filter(needsTable), bye: null, breaches: [] }
      : found(waiting.shift(), 'pairing'),
  );
  await save(transaction, jobs, pairings);
  const facts = await transaction.facts();
  return request.rounds.map(({ stageId, number }) => found(findRound(facts, stageId, number), 'round').id);
}

async function save(
  transaction: Transaction,
  jobs: readonly DraftJob[],
  pairings: readonly Pairing[],
): Promise<void> {
  const before = await transaction.facts();
  await removeDrafts(
    transaction,
    before,
    jobs.flatMap(({ stage, number }) => findRound(before, stage.id, number) ?? []),
  );
  const facts = await transaction.facts();
  const unseated = [];
  for (const [index, { stage, input, fixtures = [], ...job }] of jobs.entries()) {
    const pairing = found(pairings[index], 'pairing');
    const { format } = found(facts.divisions.get(stage.divisionId), 'division');
    const round = {
      id: transaction.newId(),
      stageId: stage.id,
      number: job.number,
      name: job.name,
      nameMessage: job.nameMessage,
      publishedAt: null,
      basis: basisOf(input),
      lineup: openingLineup(facts, stage),
      format,
      clock: clockFor(format),
      wave: 1,
      earlierClocks: [],
    };
    if (stage.kind === 'swiss') rememberBreaches(round.id, round.basis, pairing, pairing.breaches);
    transaction.note(msg('play-history.paired', { round: describeRound(facts, stage, round.number) }));
    await transaction.insert('rounds', [round]);
    await transaction.insert(
      'matches',
      fixtures
        .filter((fixture) => !needsTable(fixture))
        .map((fixture) => ({
          ...newMatch(transaction, { ...fixture, roundId: round.id, tableId: null }),
          result: fixture.result,
        })),
    );
    const seed = `${input.record.seed}/${round.number}`;
    unseated.push({ stageId: stage.id, seed, matches: matchesOf(transaction, round.id, pairing) });
  }
  await transaction.insert('matches', await seatMatches(transaction, unseated));
}
