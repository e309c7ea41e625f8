// Where the teams stand in a bracket's first draft.
import { msg } from '@plunge/i18n';
import { isBracket } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import { found, Refusal } from '../../model/refusal';
import type { Match, NewRow, Round, Stage } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';
import { checkFixtures } from '../../queries/play/check-fixtures';
import { drawn } from '../../queries/play/draw';
import { fixturesOf, type Fixture } from '../../queries/play/fixtures';
import { hasBegun } from '../../queries/play/stage-order';
import { newMatch } from './new-match';

/** The next round's matches as a new draft would have them, whatever has been swapped in the present one. */
export function freshFixtures(facts: Facts, stage: Stage): Fixture[] {
  const kept = facts.rounds.all.filter(
    ({ stageId, publishedAt }) => stageId !== stage.id || publishedAt !== null,
  );
  return fixturesOf({ ...facts, rounds: facts.rounds.only(new Set(kept.map(({ id }) => id))) }, stage);
}

/** What a new draft stores, if it is a bracket's first. */
export function openingLineup(facts: Facts, stage: Stage): Round['lineup'] {
  if (!isBracket(stage) || hasBegun(facts, stage)) return null;
  const { seeds, lineup = seeds } = found(drawn(facts, stage).draw, 'draw');
  return { seeds, teams: lineup };
}

/** Two teams of a bracket's first draft change slots, and a bye goes with its slot. Gives the matches that are new. */
export async function swapInBracket(
  transaction: Transaction,
  draft: Round,
  [one, other]: readonly [string, string],
): Promise<NewRow<Match>[]> {
  const before = await transaction.facts();
  const stage = found(before.stages.get(draft.stageId), 'stage');
  const lineup = openingLineup(before, stage);
  if (!lineup)
    throw new Refusal(
      'conflict',
      isBracket(stage) ? msg('play-refusals.bracketFollowsResults') : msg('play-refusals.poolFollowsSeeding'),
    );
  if (checkFixtures(before, stage, draft).stale)
    throw new Refusal('conflict', msg('play-refusals.teamsChanged'));
  for (const team of [one, other])
    found(
      lineup.teams.find((id) => id === team),
      'team',
    );
  const teams = lineup.teams.map((id) => (id === one ? other : id === other ? one : id));
  await transaction.update('rounds', draft.id, { lineup: { ...lineup, teams } });

  const facts = await transaction.facts();
  const fixtures = fixturesOf(facts, stage);
  const changed = facts.matches.where('roundId', draft.id).flatMap((match) => {
    const fixture = found(
      fixtures.find(({ slot }) => slot?.id === match.slot?.id),
      'match',
    );
    return fixture.a === match.a && fixture.b === match.b ? [] : [{ match, fixture }];
  });
  // A match's id always stands for the same two teams.
  const made = changed.map(({ match: { tableId, wave, monitorId }, fixture }) =>
    newMatch(transaction, { ...fixture, roundId: draft.id, tableId, wave, monitorId, byHand: true }),
  );
  await transaction.remove(
    'matches',
    changed.map(({ match }) => match),
  );
  await transaction.insert('matches', made);
  return made;
}
