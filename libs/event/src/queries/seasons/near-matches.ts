import type { DeskSeason, SeasonKind } from '@plunge/contracts';
import { areNear, groupedBy, looseName, nearFinder } from '@plunge/tournament';
import { latestOf, referenceTo, type Group, type Member, type SeasonField } from './season-field';

const MOST_SUGGESTED = 30;

interface Candidate extends Member {
  events: Set<number>;
  apart: string[];
  looseSchools: ReturnType<typeof looseName>[];
}

function candidateOf(group: Group): Candidate {
  const latest = latestOf(group);
  return {
    ...latest,
    events: new Set(group.map(({ event }) => event)),
    apart: group.flatMap(({ apart = [] }) => apart),
    looseSchools: latest.schools.map(looseName),
  };
}

/** Two teams of one event are two teams, and so are those of two schools. */
function mayBeOneTeam(one: Candidate, other: Candidate): boolean {
  const [ours, theirs] = [one.looseSchools, other.looseSchools];
  return (
    ![...one.events].some((event) => other.events.has(event)) &&
    (ours.length === 0 || theirs.length === 0 || ours.some((x) => theirs.some((y) => areNear(x, y))))
  );
}

/** Schools come first, since joining two of them also joins their teams. It yields after each name, as there may be thousands. */
export function* nearMatches(field: SeasonField): Generator<void, DeskSeason['suggestions']> {
  const suggestions: DeskSeason['suggestions'] = [];
  for (const kind of ['school', 'team'] satisfies SeasonKind[]) {
    const groups: Group[] = field[kind];
    for (const division of groupedBy(groups, ([{ division }]) => division).values()) {
      const earlierNear = nearFinder<Candidate>();
      for (const group of division) {
        const other = candidateOf(group);
        for (const one of earlierNear(other)) {
          if (one.apart.some((token) => other.apart.includes(token))) continue;
          if (kind === 'team' && !mayBeOneTeam(one, other)) continue;
          if (suggestions.push({ kind, one: referenceTo(one), other: referenceTo(other) }) === MOST_SUGGESTED)
            return suggestions;
        }
        yield;
      }
    }
  }
  return suggestions;
}
