// What a draft is paired from, and what is wrong with one.
import type { DeskRound } from '@plunge/contracts';
import { msg, type Message } from '@plunge/i18n';
import { worded } from '@plunge/i18n/catalogs';
import { describeBreach, standings, type Draft, type SwissInput } from '@plunge/tournament';
import { digest } from '../../model/digest';
import type { Facts } from '../../model/facts';
import type { Match, Round, Stage } from '../../model/row-types';
import { checkFixtures } from './check-fixtures';
import { cutWarnings } from './cut-questions';
import { breachesOf } from './draft-breaches';
import { drawn } from './draw';
import { earlierPairs } from './earlier-opponents';
import { firstRound } from './progress';
import { forbiddenIn } from './room';
import { publishedRounds } from './stage-order';
import { plannedRounds, stageRecord, teamsOf } from './stage-record';
import { statusInRound } from './status-in-round';

export function pairingInput(facts: Facts, given: Stage): SwissInput {
  const stage = drawn(facts, given);
  const { keepSchoolsApart, seeding } = stage.settings;
  const record = stageRecord(facts, stage);
  const carried = record.rounds - publishedRounds(facts, stage).length;
  const number = firstRound(facts, stage) + publishedRounds(facts, stage).length;
  const teams = record.teams.map((team) => ({
    ...team,
    status: statusInRound({ ...facts.teams.get(team.id), ...team }, number),
  }));
  const earlier = earlierPairs(facts, stage.divisionId);
  return {
    record: { ...record, teams },
    plannedRounds: carried + plannedRounds(facts, stage),
    keepSchoolsApart: typeof keepSchoolsApart === 'number' ? carried + keepSchoolsApart : keepSchoolsApart,
    seeding,
    forbidden: forbiddenIn(facts, stage.divisionId),
    ...(earlier.length > 0 && { earlier }),
  };
}

export function teamsToPair({ record }: SwissInput): string[] {
  return record.teams
    .filter(({ status }) => status === 'expected' || status === 'present')
    .map(({ id }) => id);
}

/** A digest of a pairing's input. It leaves out the points of running matches, which move with every tap. */
export function basisOf(input: SwissInput): string {
  const { record, ...settings } = input;
  const meetings = record.meetings.filter(({ kind }) => kind !== 'running');
  const schools = record.teams.map((team) => team.schools);
  const basis = [
    settings,
    record.rounds,
    record.scoring,
    record.adjustments,
    meetings,
    schools,
    teamsToPair(input),
  ];
  return digest(JSON.stringify(basis));
}

export function draftOf(matches: readonly Match[]): Draft {
  return {
    matches: matches.flatMap(({ a, b }) => (b === null ? [] : [{ a, b }])),
    bye: matches.find(({ b }) => b === null)?.a ?? null,
  };
}

export type DraftCheck = Pick<DeskRound, 'stale' | 'brokenRules'> & { warnings: Message[] };

export function checkDraft(facts: Facts, stage: Stage, draft: Round): DraftCheck {
  const check = (stage.kind === 'swiss' ? checkPairing : checkFixtures)(facts, stage, draft);
  return { ...check, warnings: [...cutWarnings(facts, stage), ...check.warnings] };
}

function checkPairing(facts: Facts, stage: Stage, draft: Round): DraftCheck {
  const input = pairingInput(facts, stage);
  const matches = facts.matches.where('roundId', draft.id);
  const placed = new Set(matches.flatMap(teamsOf));
  const wanted = teamsToPair(input);
  if (placed.size !== wanted.length || wanted.some((id) => !placed.has(id)))
    return { stale: true, warnings: [], brokenRules: [] };

  const basis = basisOf(input);
  const warnings: Message[] = [];
  const brokenRules: DraftCheck['brokenRules'] = [];
  for (const breach of breachesOf(draft.id, basis, input, draftOf(matches))) {
    const message = describeBreach(breach, (id) => facts.teams.get(id)?.name ?? '');
    const [teamId] = breach.teams;
    if (teamId) brokenRules.push({ kind: 'pairing', teamId, ...worded('message', message) });
    else warnings.push(message);
  }
  const running = input.record.meetings.filter(({ kind }) => kind === 'running').length;
  if (running > 0) warnings.push(msg('stages.unfinishedMatches', { running }));
  if (draft.basis !== basis) warnings.push(msg('stages.draftOutdated'));
  return { stale: false, warnings, brokenRules };
}

/** By team, the points that each Swiss draft is paired on. A stage that starts from nothing has none in its first round. */
export function draftPoints(facts: Facts): Record<string, number> {
  const rows = facts.rounds.where('publishedAt', null).flatMap(({ stageId }) => {
    const stage = facts.stages.get(stageId);
    const record = stage?.kind === 'swiss' && stageRecord(facts, drawn(facts, stage));
    return record && record.rounds > 0 ? standings(record) : [];
  });
  return Object.fromEntries(rows.map(({ team, points, livePoints }) => [team, points + livePoints]));
}
