import { Injectable } from '@nestjs/common';
import type { DraftRequest } from '@plunge/contracts';
import type { Pairing, SwissInput } from '@plunge/tournament';
import { clockFor } from '../clock/clock-for';
import { Database } from '../database/database';
import { newId } from '../database/event-row';
import type { Facts } from '../database/facts';
import type { Transaction } from '../database/transaction';
import type { Stage } from '../events/stage.entity';
import type { Actor } from '../history/actor';
import { found, Refusal } from '../refusal';
import { seatMatches } from '../seating/seat-drafts';
import { roundToPair } from '../stages/check-fixtures';
import { signatureOf, type Fixture } from '../stages/fixtures';
import { freshFixtures, openingLineup } from '../stages/lineup';
import { describeRound } from '../stages/stage-order';
import { rememberBreaches } from './draft-breaches';
import { basisOf, pairingInput, teamsToPair } from './drafts';
import { Match } from './match.entity';
import { matchesOf, newMatch } from './new-match';
import { Pairer } from './pairer';
import { removeDrafts } from './remove-drafts';
import { Round } from './round.entity';

const TRIES = 8;

interface Job {
  stage: Stage;
  number: number;
  name: string | null;
  input: SwissInput;
  /** A pool or a bracket has its matches already. */
  fixtures?: Fixture[];
}

function findRound(facts: Facts, stageId: string, number: number): Round | undefined {
  return facts.rounds.where('stageId', stageId).find((round) => round.number === number);
}

/** The requested rounds that still need pairing. */
function jobsFor(facts: Facts, { rounds, again }: DraftRequest): Job[] {
  if (new Set(rounds.map(({ stageId }) => stageId)).size < rounds.length) {
    throw new Refusal('bad-input', 'A stage can have only one round drafted at a time.');
  }
  return rounds.flatMap(({ stageId, number }) => {
    const stage = found(facts.stages.get(stageId), 'stage');
    const existing = findRound(facts, stageId, number);
    if (existing && (existing.publishedAt !== null || !again)) return [];
    const { name } = roundToPair(facts, stage, number);
    const input = pairingInput(facts, stage);
    if (stage.kind !== 'swiss')
      return [{ stage, number, name, input, fixtures: freshFixtures(facts, stage) }];
    if (teamsToPair(input).length < 2) {
      throw new Refusal(
        'conflict',
        `${facts.divisions.get(stage.divisionId)?.name} needs at least two teams to pair, not counting late and withdrawn ones.`,
      );
    }
    return [{ stage, number, name, input }];
  });
}

function fingerprint(jobs: readonly Job[]): string {
  return jobs
    .map(({ stage, input, fixtures }) => stage.id + (fixtures ? signatureOf(fixtures) : basisOf(input)))
    .join();
}

function needsTable(fixture: Fixture): fixture is Fixture & { b: string } {
  return fixture.b !== null && fixture.result === null;
}

@Injectable()
export class DraftingService {
  constructor(
    private readonly database: Database,
    private readonly pairer: Pairer,
  ) {}

  /** Drafts the rounds that do not exist yet, and gives the ids of all that were asked for. */
  async draft(by: Actor, request: DraftRequest): Promise<string[]> {
    for (let tries = 0; tries < TRIES; tries++) {
      const jobs = jobsFor(await this.database.facts(by.eventId), request);
      const pairings = await this.pair(jobs);
      const ids = await this.database.act(by, async (transaction) => {
        // Pairing ran outside any transaction, so a result or another organizer's draft may have come in since.
        if (fingerprint(jobsFor(await transaction.facts(), request)) !== fingerprint(jobs)) return undefined;
        await save(transaction, jobs, pairings);
        const facts = await transaction.facts();
        return request.rounds.map(
          ({ stageId, number }) => found(findRound(facts, stageId, number), 'round').id,
        );
      });
      if (ids) return ids;
    }
    throw new Refusal(
      'conflict',
      'Results kept coming in while the round was being paired. Try again in a moment.',
    );
  }

  /** The matches that need a table, for each job. */
  private async pair(jobs: readonly Job[]): Promise<Pairing[]> {
    const inputs = jobs.flatMap(({ input, fixtures }) => (fixtures ? [] : [input]));
    const swiss = inputs.length > 0 ? await this.pairer.pair(inputs) : [];
    return jobs.map(({ fixtures }) =>
      fixtures
        ? { matches: fixtures.filter(needsTable), bye: null, breaches: [] }
        : found(swiss.shift(), 'pairing'),
    );
  }
}

async function save(
  transaction: Transaction,
  jobs: readonly Job[],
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
      id: newId(),
      stageId: stage.id,
      number: job.number,
      name: job.name,
      publishedAt: null,
      basis: basisOf(input),
      lineup: openingLineup(facts, stage),
      format,
      clock: clockFor(format),
      wave: 1,
      earlierClocks: [],
    };
    if (stage.kind === 'swiss') rememberBreaches(round.id, round.basis, pairing, pairing.breaches);
    transaction.note(`Paired ${describeRound(facts, stage, round.number)}.`);
    await transaction.insert(Round, [round]);
    await transaction.insert(
      Match,
      fixtures
        .filter((fixture) => !needsTable(fixture))
        .map((fixture) => ({
          ...newMatch({ ...fixture, roundId: round.id, tableId: null }),
          result: fixture.result,
        })),
    );
    const seed = `${input.record.seed}/${round.number}`;
    unseated.push({ stageId: stage.id, seed, matches: matchesOf(round.id, pairing) });
  }
  await transaction.insert(Match, await seatMatches(transaction, unseated));
}
