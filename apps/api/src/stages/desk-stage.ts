import type { DeskStage } from '@plunge/contracts';
import { isBracket } from '@plunge/tournament';
import type { Facts } from '../database/facts';
import type { Stage } from '../events/stage.entity';
import { plannedRounds, teamCount } from '../rounds/stage-record';
import { clashIn } from './clash';
import { cutQuestions } from './cut-questions';
import { drawn } from './draw';
import { nextRound } from './fixtures';
import { firstRound, stateOf } from './progress';
import { levelMatches } from './stage-bracket';
import { drawOf, nameOf, planOf } from './stage-order';

/** What the desk knows of a stage, apart from its rounds. */
export function stageSummary(facts: Facts, stage: Stage): Omit<DeskStage, 'rounds'> {
  const state = stateOf(facts, stage);
  const sized = state === 'waiting' ? stage : drawn(facts, stage);
  return {
    ...{ id: stage.id, kind: stage.kind, name: nameOf(stage), plan: planOf(stage), state },
    ended: stage.settings.ended ?? false,
    keepSchoolsApart: stage.settings.keepSchoolsApart,
    teamCount: teamCount(facts, sized),
    teamIds: state === 'waiting' ? null : (drawOf(facts, sized)?.seeds ?? null),
    cut: cutQuestions(facts, stage),
    firstRound: firstRound(facts, stage),
    plannedRounds: plannedRounds(facts, sized),
    nextRound: nextRound(facts, stage),
    clash: clashIn(facts, stage),
    levelMatches: (isBracket(stage) ? levelMatches(facts, stage) : []).flatMap(({ id, a, b, result }) =>
      result?.kind === 'played'
        ? { id, a, b, points: result.points, revision: facts.matches.get(id)?.revision ?? 0 }
        : [],
    ),
  };
}
