import type { DeskStage } from '@plunge/contracts';
import { worded } from '@plunge/i18n/catalogs';
import { isBracket } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import type { Stage } from '../../model/row-types';
import { clashIn } from '../play/clash';
import { cutQuestions } from '../play/cut-questions';
import { drawn } from '../play/draw';
import { nextRound } from '../play/fixtures';
import { firstRound, stateOf } from '../play/progress';
import { levelMatches } from '../play/stage-bracket';
import { drawOf, nameOf, planOf } from '../play/stage-order';
import { plannedRounds, teamCount } from '../play/stage-record';

/** What the desk knows of a stage, apart from its rounds. */
export function stageSummary(facts: Facts, stage: Stage): Omit<DeskStage, 'rounds'> {
  const state = stateOf(facts, stage);
  const sized = state === 'waiting' ? stage : drawn(facts, stage);
  return {
    ...{ id: stage.id, kind: stage.kind, ...worded('name', nameOf(stage)), plan: planOf(stage), state },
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
