// How a season explains itself, on its public page and at the desk.
import type {
  PublicSeason,
  SeasonEvent,
  SeasonRecord,
  SeasonSchool,
  SeasonTeamResult,
} from '@plunge/contracts';
import { allOf, joined, msg, type Message } from '@plunge/i18n';

/** One event's line under a team or a school. */
export interface Reason {
  event: number;
  words: Message;
  points: number | null;
  dropped: boolean;
}

function recordWords({ wins, losses, draws }: SeasonRecord): Message {
  return msg('season.record', { wins, losses, ties: draws });
}

function finishWords({
  place,
  of,
  tiedWith,
  withdrawn,
  points,
}: NonNullable<SeasonTeamResult['finish']>): Message {
  if (points === null) return msg('season.noMatch');
  if (withdrawn) return msg('season.withdrew', { of });
  return tiedWith > 0
    ? msg('season.tied', { place, of, others: tiedWith })
    : msg('season.placed', { place, of });
}

export function teamReason(result: SeasonTeamResult): Reason {
  const { event, finish, dropped } = result;
  const words = joined([
    ...(finish ? [finishWords(finish)] : []),
    ...(finish?.points === null ? [] : [recordWords(result)]),
    ...(dropped ? [msg('season.dropped')] : []),
  ]);
  return { event, words, points: finish?.points ?? null, dropped };
}

export function schoolReason({ event, teams }: SeasonSchool['results'][number]): Reason {
  if (!teams) return { event, words: msg('season.withheld'), points: null, dropped: false };
  const words = allOf(teams.map(({ name, points }) => msg('season.teamPoints', { name, points })));
  return { event, words, points: teams.reduce((sum, { points }) => sum + points, 0), dropped: false };
}

export function stateWords({ state }: SeasonEvent): Message {
  return msg(`season.state.${state}`);
}

export function teamRule({ bestEvents }: PublicSeason): Message {
  return bestEvents === null ? msg('season.allEvents') : msg('season.bestEvents', { count: bestEvents });
}
