import type { Conduct } from '@plunge/scoresheet';
import { appraise, type Appraisal, type Mark } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import type { Match } from '../../model/row-types';
import { scorerOf } from '../play/scorer';
import { ratingsOf } from './ratings';

/** Most taps change no rating, so the last fit is kept for as long as the event's roster is. */
const latest = new WeakMap<Facts['teams'], Partial<Record<Conduct, Appraisal>>>();

export function raterOf(facts: Facts, match: Match): string {
  const { monitorId, tableId } = scorerOf(facts, match);
  return monitorId ?? tableId ?? match.id;
}

function sameMarks(one: readonly Mark[], other: readonly Mark[]): boolean {
  return (
    one.length === other.length &&
    one.every(({ team, monitor, value }, index) => {
      const mark = other[index];
      return mark?.team === team && mark.monitor === monitor && mark.value === value;
    })
  );
}

/** One fit for the whole event, since a monitor may serve several divisions. */
export function appraisalOf(facts: Facts, conduct: Conduct): Appraisal {
  const marks: Mark[] = [];
  for (const { match, teamId, rating } of facts.matches.all.flatMap(ratingsOf)) {
    const value = rating[conduct];
    if (value !== undefined) marks.push({ team: teamId, monitor: raterOf(facts, match), value });
  }
  const kept = latest.get(facts.teams);
  const last = kept?.[conduct];
  const appraisal = last && sameMarks(last.marks, marks) ? last : appraise(marks);
  latest.set(facts.teams, { ...kept, [conduct]: appraisal });
  return appraisal;
}
