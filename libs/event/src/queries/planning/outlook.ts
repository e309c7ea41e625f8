// Turns stored rows into what the planner works from.
import { matchMinutes } from '@plunge/rules';
import { needsOf, type ClockNeeds, type DivisionOutlook, type StageOutlook } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import { memoize } from '../../model/memoize';
import type { Stage } from '../../model/row-types';
import { isSuperseded, planOf, publishedRounds } from '../play/stage-order';
import { plannedRounds, teamCount } from '../play/stage-record';
import { waveCount } from '../play/waves';

export const outlookOf = memoize((facts: Facts): DivisionOutlook[] =>
  facts.divisions.all.map(({ id, ownClock, format }) => {
    const teams = facts.teams.where('divisionId', id).filter(({ status }) => status !== 'withdrawn').length;
    const stages = facts.stages.where('divisionId', id).map((stage) => stageOutlook(facts, stage, teams));
    return { id, ownClock, teams, matchMinutes: matchMinutes(format), stages };
  }),
);

function stageOutlook(facts: Facts, stage: Stage, playing: number): StageOutlook {
  const published = publishedRounds(facts, stage).map(({ id, format }) => ({
    waves: waveCount(facts.matches.where('roundId', id)),
    matchMinutes: matchMinutes(format),
  }));
  const teams = teamCount(facts, stage);
  return {
    plan: { ...planOf(stage), seeding: undefined },
    // A pool or a bracket keeps the place of a team that has withdrawn.
    teams: stage.kind === 'swiss' ? Math.min(teams, playing) : teams,
    rounds: plannedRounds(facts, stage),
    published,
    closed: published.length > 0 && (stage.settings.ended === true || isSuperseded(facts, stage)),
  };
}

export const clockNeeds = memoize((facts: Facts): ClockNeeds[] =>
  needsOf(outlookOf(facts), facts.event.tablesLimited ? facts.tables.where('inUse', true).length : Infinity),
);
