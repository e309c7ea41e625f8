import { LIMITS, type DeskStage } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { worded } from '@plunge/i18n/catalogs';
import { isBracket, sharedSchool } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import { Refusal } from '../../model/refusal';
import type { Round, Stage } from '../../model/row-types';
import { conflictIn, teamList } from './clash';
import type { DraftCheck } from './drafts';
import { drawn } from './draw';
import { fixturesOf, nextRound, signatureOf } from './fixtures';
import { teamName } from './named-team';
import { stateOf } from './progress';
import { forbiddenIn } from './room';
import { divisionName, drawOf, hasBegun, nameOf, publishedRounds, sourceOf } from './stage-order';
import { plannedRounds } from './stage-record';

/** The stage's next round if it has this number, or else a refusal that says what is in the way. */
export function roundToPair(facts: Facts, stage: Stage, number: number): NonNullable<DeskStage['nextRound']> {
  const division = divisionName(facts, stage.divisionId);
  const next = nextRound(facts, stage);
  const planned = plannedRounds(facts, drawn(facts, stage));
  if (next && planned > LIMITS.rounds)
    throw new Refusal('too-large', msg('play-refusals.tooManyRounds', { most: LIMITS.rounds, division }));
  if (next?.number === number) return next;
  const source = sourceOf(facts, stage);
  let cause = msg('play-refusals.waitForResults', { division });
  if (next) cause = msg('play-refusals.publishFirst', { next: next.number, division, number });
  else if (source && stateOf(facts, stage) === 'waiting')
    cause = msg('play-refusals.finishStageFirst', { stage: nameOf(source), division });
  else if (conflictIn(facts, stage)) cause = msg('play-refusals.bracketClash', { division });
  else if (!hasBegun(facts, stage)) cause = msg('play-refusals.twoTeams', { division });
  else if (publishedRounds(facts, stage).length >= planned)
    cause = msg('play-refusals.allRoundsPlayed', { division });
  throw new Refusal('conflict', cause);
}

/** Whether the draft of a pool or bracket round still holds, and what the organizer should know of it. */
export function checkFixtures(facts: Facts, stage: Stage, draft: Round): DraftCheck {
  const matches = facts.matches.where('roundId', draft.id);
  if (!nextRound(facts, stage) || signatureOf(matches) !== signatureOf(fixturesOf(facts, stage)))
    return { stale: true, warnings: [], brokenRules: [] };

  const warnings = matches.flatMap(({ a, b, result }) => {
    if (b === null) return [];
    if (result?.kind === 'forfeit') {
      const [absent, present] = result.absent === 'a' ? [a, b] : [b, a];
      return [msg('stages.walkover', { absent: teamName(facts, absent), present: teamName(facts, present) })];
    }
    if (result) return [msg('stages.calledOff', { teams: teamList(facts, [a, b]) })];
    const late = [facts.teams.get(a), facts.teams.get(b)].find((team) => team?.status === 'late');
    if (late) return [msg('stages.notCheckedIn', { team: late.name })];
    return [];
  });
  const forbidden = forbiddenIn(facts, stage.divisionId);
  const brokenRules = matches.flatMap(({ a, b, result }) => {
    if (b === null || result) return [];
    const [one, other] = [facts.teams.get(a), facts.teams.get(b)];
    const school = !isBracket(stage) && sharedSchool(one?.schools ?? [], other?.schools ?? []);
    const barred = forbidden.some((pair) => pair.includes(a) && pair.includes(b));
    return [
      ...(school ? [msg('stages.sameSchoolPool', { teams: teamList(facts, [a, b]), school })] : []),
      ...(barred ? [msg('stages.seededTogether', { teams: teamList(facts, [a, b]) })] : []),
    ].map((message) => ({ kind: 'pairing' as const, teamId: a, ...worded('message', message) }));
  });
  const seeds = drawOf(facts, stage)?.seeds;
  const outside = facts.teams
    .where('divisionId', stage.divisionId)
    .filter(({ id, status }) => seeds && status !== 'withdrawn' && !seeds.includes(id))
    .map(({ id }) => id);
  if (outside.length > 0 && !sourceOf(facts, stage))
    warnings.push(msg('stages.noPlace', { teams: teamList(facts, outside) }));
  return { stale: false, warnings, brokenRules };
}
