import { LIMITS } from '@plunge/contracts';
import { isBracket, sharedSchool } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import { Refusal } from '../../model/refusal';
import type { Round, Stage } from '../../model/row-types';
import { conflictIn, teamList } from './clash';
import type { DraftCheck } from './drafts';
import { drawn } from './draw';
import { fixturesOf, nextRound, signatureOf } from './fixtures';
import { stateOf } from './progress';
import { forbiddenIn } from './room';
import { drawOf, hasBegun, nameOf, publishedRounds, sourceOf } from './stage-order';
import { plannedRounds } from './stage-record';

/** The stage's next round if it has this number, or else a refusal that says what is in the way. */
export function roundToPair(facts: Facts, stage: Stage, number: number): { name: string | null } {
  const division = facts.divisions.get(stage.divisionId)?.name;
  const next = nextRound(facts, stage);
  const planned = plannedRounds(facts, drawn(facts, stage));
  if (next && planned > LIMITS.rounds)
    throw new Refusal(
      'too-large',
      `A stage can have ${LIMITS.rounds} rounds at most. Split ${division} into more pools.`,
    );
  if (next?.number === number) return next;
  const source = sourceOf(facts, stage);
  let cause = `The next matches of ${division} wait for results from the round before.`;
  if (next) cause = `Round ${next.number} of ${division} must be published before round ${number} is paired.`;
  else if (source && stateOf(facts, stage) === 'waiting')
    cause = `${nameOf(source)} of ${division} must finish, or be ended, before the next stage is paired.`;
  else if (conflictIn(facts, stage))
    cause = `A result in ${division} no longer fits its bracket. Choose whether the bracket stands or is replayed.`;
  else if (!hasBegun(facts, stage))
    cause = `${division} needs at least two teams to pair, not counting withdrawn ones.`;
  else if (publishedRounds(facts, stage).length >= planned)
    cause = `${division} has had all its planned rounds. To play another, raise the number in Settings.`;
  throw new Refusal('conflict', cause);
}

/** Whether the draft of a pool or bracket round still holds, and what the organizer should know of it. */
export function checkFixtures(facts: Facts, stage: Stage, draft: Round): DraftCheck {
  const matches = facts.matches.where('roundId', draft.id);
  if (!nextRound(facts, stage) || signatureOf(matches) !== signatureOf(fixturesOf(facts, stage)))
    return { stale: true, warnings: [], brokenRules: [] };

  const warnings = matches.flatMap(({ a, b, result }) => {
    if (b === null) return [];
    const [one, other] = [facts.teams.get(a), facts.teams.get(b)];
    if (result?.kind === 'forfeit') {
      const [absent, present] = result.absent === 'a' ? [one, other] : [other, one];
      return [`${absent?.name} has withdrawn, so ${present?.name} wins by forfeit and needs no table.`];
    }
    if (result) return [`The match of ${teamList(facts, [a, b])} is called off, as they are not both here.`];
    const late = [one, other].find((team) => team?.status === 'late');
    if (late) return [`${late.name} has not been checked in. If it does not come, enter a forfeit.`];
    return [];
  });
  const forbidden = forbiddenIn(facts, stage.divisionId);
  const brokenRules = matches.flatMap(({ a, b, result }) => {
    if (b === null || result) return [];
    const [one, other] = [facts.teams.get(a), facts.teams.get(b)];
    const school = !isBracket(stage) && sharedSchool(one?.schools ?? [], other?.schools ?? []);
    const barred = forbidden.some((pair) => pair.includes(a) && pair.includes(b));
    return [
      ...(school
        ? [`Same school: ${teamList(facts, [a, b])} are both from ${school}, and share a pool.`]
        : []),
      ...(barred ? [`The draw pairs ${teamList(facts, [a, b])}, though you asked to keep them apart.`] : []),
    ].map((message) => ({ kind: 'pairing' as const, teamId: a, message }));
  });
  const seeds = drawOf(facts, stage)?.seeds;
  const outside = facts.teams
    .where('divisionId', stage.divisionId)
    .filter(({ id, status }) => seeds && status !== 'withdrawn' && !seeds.includes(id))
    .map(({ id }) => id);
  if (outside.length > 0 && !sourceOf(facts, stage))
    warnings.push(`There is no place for ${teamList(facts, outside)}, as the draw had already been made.`);
  return { stale: false, warnings, brokenRules };
}
