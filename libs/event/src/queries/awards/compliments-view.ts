import type { ComplimentsView } from '@plunge/contracts';
import type { Facts } from '../../model/facts';
import { ratingsOfTeam } from './ratings';

export function complimentsView(facts: Facts): ComplimentsView {
  const published = facts.rounds.all.flatMap(({ publishedAt }) => publishedAt ?? []);
  return {
    playedAt: published.length > 0 ? Math.min(...published) : null,
    teams: Object.fromEntries(
      facts.teams.all.map(({ id, compliment }) => [
        id,
        { approved: compliment ?? null, offered: offered(facts, id) },
      ]),
    ),
  };
}

function offered(facts: Facts, teamId: string): string[] {
  const times = new Map<string, number>();
  for (const { rating } of ratingsOfTeam(facts, teamId))
    if (rating.compliment?.trim()) times.set(rating.compliment, (times.get(rating.compliment) ?? 0) + 1);
  return [...times].sort(([, one], [, other]) => other - one).map(([text]) => text);
}
