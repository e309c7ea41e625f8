import type { PublicEventView, PublicMatch, PublicRoundView, PublicStandingsView } from '@plunge/contracts';
import { awardsWithWinners } from '../awards/winners';
import { found } from '../refusal';
import { currentRounds, latestStage, plannedRounds, type PlayedMatch } from '../rounds/stage-record';
import { waveCount } from '../seating/waves';
import { latestStandings } from '../stages/draw';
import { firstRound } from '../stages/progress';
import { namedTeam } from './named-team';
import type { PublicFacts } from './public-facts';

export function publicEventView(facts: PublicFacts): PublicEventView {
  return {
    name: facts.event.name,
    timeZone: facts.event.timeZone,
    timetable: facts.event.timetable,
    divisions: facts.divisions.all.map(({ id, name }) => ({ id, name })),
    announcements: facts.announcements.all.map(({ id, text, at }) => ({ id, text, at })).reverse(),
    awards: awardsWithWinners(facts)
      .filter(({ teamIds }) => teamIds.length > 0)
      .map(({ kind, title, divisionId, place, teamIds }) => ({
        kind,
        title,
        division: facts.divisions.get(divisionId)?.name ?? null,
        place,
        winners: teamIds
          .map((id) => found(facts.teams.get(id), 'team'))
          .map(({ name, schools }) => ({ name, schools })),
      })),
  };
}

export function publicRoundView(facts: PublicFacts, divisionId: string): PublicRoundView {
  const stage = latestStage(facts, divisionId);
  const rounds = currentRounds(facts).filter(
    ({ stageId }) => facts.stages.get(stageId)?.divisionId === divisionId,
  );
  const [round] = rounds;
  if (!round) return null;
  const matches = rounds.flatMap(({ id }) => facts.matches.where('roundId', id));
  const { ending } = round.format;
  return {
    number: round.number,
    name: round.name ?? null,
    plannedRounds: Math.max(round.number, firstRound(facts, stage) + plannedRounds(facts, stage) - 1),
    wave: round.wave,
    waves: waveCount(matches),
    clock: round.clock,
    target: ending.kind === 'race' ? ending.target : null,
    matches: matches
      .filter(({ b }) => b !== null)
      .map((match) => publicMatch(facts, match))
      .sort((one, other) => one.wave - other.wave || (one.table ?? 0) - (other.table ?? 0)),
    byes: matches.filter(({ b }) => b === null).map(({ a }) => namedTeam(facts, a)),
  };
}

function publicMatch(
  facts: PublicFacts,
  { tableId, wave, a, b, result, progress }: PlayedMatch,
): PublicMatch {
  // The table's games would not add up to a result that the desk entered over them.
  const sheet = result?.source === 'desk' ? null : progress;
  const unfinished = progress ? 'playing' : 'waiting';
  return {
    table: facts.tables.get(tableId)?.number ?? null,
    wave,
    teams: { a: namedTeam(facts, a), b: namedTeam(facts, b) },
    state: result?.kind === 'played' ? 'finished' : (result?.kind ?? unfinished),
    absent: result?.kind === 'forfeit' ? result.absent : null,
    points: result?.kind === 'played' ? result.points : (sheet?.points ?? { a: 0, b: 0 }),
    games: sheet?.games ?? [],
  };
}

export function publicStandingsView(facts: PublicFacts, divisionId: string): PublicStandingsView {
  const rows = latestStandings(facts, divisionId);
  return {
    standings: rows.map(
      ({ team, rank, points, wins, draws, losses, opponentPoints, shareOfPoints, separatedBy }) => {
        const { id, name, schools } = found(facts.teams.get(team), 'team');
        return {
          id,
          name,
          schools,
          rank,
          points,
          wins,
          draws,
          losses,
          opponentPoints,
          shareOfPoints,
          separatedBy,
        };
      },
    ),
  };
}
