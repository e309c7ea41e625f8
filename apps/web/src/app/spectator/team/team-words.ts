import type { PublicEventView, PublicTeamRound, PublicTeamView, TeamRecord } from '@plunge/contracts';
import { joined, msg, timeOfDay, type Message } from '@plunge/i18n';
import { clockIdOf, clockPhase, plannedStart } from '@plunge/tournament';
import { optionalMessage } from '../../ui/optional-message';
import { roundStory } from '../../ui/standing-words';

export type Team = NonNullable<PublicTeamView>;
type Day = Pick<PublicEventView, 'timetable' | 'outdatedFrom' | 'timeZone' | 'divisions'>;

export function roundName(round: PublicTeamRound): Message {
  const title = round.match && optionalMessage(round.match, 'title');
  return title ?? optionalMessage(round, 'name') ?? msg('common.round', { number: round.number });
}

/** What a round was for the team. */
export function storyOf({ id }: Pick<Team, 'id'>, { number, match, bye, credit }: PublicTeamRound): Message {
  const line = { round: number, points: credit?.points ?? 0, against: null, result: null };
  if (!match)
    return bye && !credit?.points
      ? msg('spectator.bye')
      : roundStory(bye ? { ...line, kind: 'bye', result: 'win' } : { ...line, kind: 'excused' }, '');
  const [own, other] = match.teams.a.id === id ? (['a', 'b'] as const) : (['b', 'a'] as const);
  const opponent = match.teams[other].name;
  const score = { points: match.points[own], against: match.points[other] };
  switch (match.state) {
    case 'waiting':
    case 'hidden':
      return msg('spectator.against', { opponent });
    case 'void':
      return msg('spectator.voidAgainst', { opponent });
    case 'forfeit':
      if (match.absent === 'both') return roundStory({ ...line, kind: 'neither-came' }, opponent);
      if (match.absent !== own && !credit) return msg('spectator.forfeitedBy', { opponent });
      return roundStory(
        { ...line, kind: 'forfeit', result: match.absent === own ? 'loss' : 'win' },
        opponent,
      );
    case 'playing':
      return roundStory({ ...line, ...score, kind: 'running' }, opponent);
    case 'finished': {
      const result = score.points === score.against ? 'draw' : score.points > score.against ? 'win' : 'loss';
      return roundStory({ ...line, ...score, kind: 'played', result }, opponent);
    }
  }
}

function plannedTime(day: Day, { divisionId }: Team, round: number, wave = 1): Message | undefined {
  const at = plannedStart(day.timetable, day.outdatedFrom, clockIdOf(day.divisions, divisionId), {
    round,
    wave,
  });
  return at === undefined ? undefined : timeOfDay(at, day.timeZone);
}

/** When the team plays next. There is nothing to say while it is playing, and once it has its final place. */
export function whatNext(team: Team, day: Day, now: number): Message | undefined {
  if (team.withdrawn) return msg('spectator.withdrawn');
  const round = team.rounds.at(-1);
  const clock = team.current?.clock;
  if (team.current && round?.match) {
    const { state, wave } = round.match;
    const phase = clock ? clockPhase(clock, now) : 'ready';
    if (phase === 'ready' && (state === 'waiting' || state === 'hidden')) {
      const time = plannedTime(day, team, round.number, wave);
      const sentences = [
        ...(clock ? [] : [msg('spectator.awaitingWave', { wave })]),
        ...(time ? [msg('spectator.plannedAt', { time })] : []),
      ];
      return sentences.length > 0 ? joined(sentences) : undefined;
    }
    if (state === 'playing' || state === 'waiting' || (state === 'hidden' && phase !== 'over'))
      return undefined;
  }
  if (team.nextRound === null) {
    if (team.place !== null || team.finishedWith) return undefined;
    if (!round) return msg('spectator.joinedLate');
    if (!team.current) return msg('spectator.noMatchNow');
    const stage =
      !round.name &&
      team.standing &&
      optionalMessage({ ...team.standing, goesOnTo: team.standing.row.goesOnTo }, 'goesOnTo');
    return stage ? msg('spectator.onTrackSentence', { stage }) : undefined;
  }
  const time = plannedTime(day, team, team.nextRound);
  return time
    ? msg('spectator.nextAt', { round: team.nextRound, time })
    : msg('spectator.next', { round: team.nextRound });
}

/** Of a team that stands high enough for a later stage. */
export function onwardWords(stage: Message, begun: boolean): Message {
  return msg(begun ? 'spectator.advanced' : 'spectator.onTrack', { stage });
}

/** Accounts for points that came from no match. The organizer's reason stays private. */
export function adjustmentWords(points: number): Message {
  return msg(points > 0 ? 'spectator.added' : 'spectator.subtracted', { count: Math.abs(points) });
}

export function recordWords({ wins, losses, draws }: TeamRecord): Message {
  return msg('spectator.record', { wins, losses, ties: draws });
}

/** "3rd of 12 · 70 points", or the record of a team that is not ranked, once that means something. */
export function standingWords({ place, finishedWith, standing, rounds }: Team): Message | undefined {
  if (place !== null) return msg('spectator.finalPlace', { place: msg('common.ordinal', { place }) });
  if (finishedWith) return recordWords(finishedWith);
  if (standing?.row.unranked) return recordWords(standing.row);
  if (!standing || standing.row.rank === null) return undefined;
  const { rank, points, wins, draws, losses } = standing.row;
  if (points === 0 && wins + draws + losses === 0) return undefined;
  const pool = optionalMessage(standing, 'pool');
  const figures = {
    place: msg('common.ordinal', { place: rank }),
    of: standing.of,
    before: !!rounds.at(-1)?.name,
    points,
  };
  return pool ? msg('spectator.standsInPool', { ...figures, pool }) : msg('spectator.stands', figures);
}
