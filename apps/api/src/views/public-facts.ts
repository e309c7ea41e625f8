import type { Slot } from '@plunge/contracts';
import type { Award } from '../awards/award.entity';
import type { Facts } from '../database/facts';
import { Rows } from '../database/rows';
import type { Announcement } from '../floor/announcement.entity';
import type { Play } from '../rounds/stage-record';

/** An event with everything private taken out. `Facts` is not one, so a public view cannot be handed it by mistake. */
export interface PublicFacts extends Play {
  isPublic: true;
  event: { name: string; timeZone: string; seed: string; timetable: Slot[] };
  tables: Rows<{ id: string; number: number }>;
  announcements: Rows<Announcement>;
  awards: Rows<Award>;
}

const made = new WeakMap<Facts, PublicFacts>();

/**
 * The one place where drafts, ratings, table codes, unrevealed awards and children's names are removed.
 * It runs before anything public is worked out, because filtering afterwards would leak through the ranks.
 */
export function publicFacts(facts: Facts): PublicFacts {
  const known = made.get(facts) ?? withoutSecrets(facts);
  made.set(facts, known);
  return known;
}

function withoutSecrets(facts: Facts): PublicFacts {
  const { name, timeZone, seed, timetable } = facts.event;
  const rounds = new Rows(facts.rounds.all.filter(({ publishedAt }) => publishedAt !== null));
  return {
    isPublic: true,
    event: { name, timeZone, seed, timetable },
    divisions: facts.divisions,
    stages: facts.stages,
    rounds,
    teams: new Rows(
      facts.teams.all.map(({ id, divisionId, position, name, schools, status }) => ({
        id,
        divisionId,
        position,
        name,
        schools,
        status,
      })),
    ),
    tables: new Rows(facts.tables.all.map(({ id, number }) => ({ id, number }))),
    matches: new Rows(
      facts.matches.all
        .filter(({ roundId }) => rounds.get(roundId))
        .map(({ id, roundId, tableId, wave, a, b, slot, result, progress }) => ({
          ...{ id, roundId, tableId, wave, a, b, slot, result },
          progress: progress && { points: progress.points, games: progress.games },
        })),
    ),
    adjustments: new Rows(
      facts.adjustments.all.map(({ id, stageId, round, teamId, points }) => ({
        id,
        stageId,
        round,
        teamId,
        points,
      })),
    ),
    announcements: new Rows(facts.announcements.where('audience', 'everyone')),
    awards: new Rows(facts.awards.where('revealed', true)),
  };
}
