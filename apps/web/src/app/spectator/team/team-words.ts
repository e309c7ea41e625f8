import type { PublicEventView, PublicTeamRound, PublicTeamView } from '@plunge/contracts';
import { clockIdOf, clockPhase, plannedStart } from '@plunge/tournament';
import { ordinal } from '../../ui/round-words';
import { roundStory as story } from '../../ui/standing-words';
import { translatorInto } from '../../ui/language';

const roundStory = (...given: Parameters<typeof story>): string =>
  translatorInto(() => null)(story(...given));
import { timeOfDay } from '../../ui/time-of-day';
import { counted } from '../../ui/wording';

export type Team = NonNullable<PublicTeamView>;
type Day = Pick<PublicEventView, 'timetable' | 'outdatedFrom' | 'timeZone' | 'divisions'>;

export function roundName({ name, number, match }: PublicTeamRound): string {
  return match?.title ?? name ?? `Round ${number}`;
}

/** What a round was for the team. */
export function storyOf({ id }: Pick<Team, 'id'>, { number, match, bye, credit }: PublicTeamRound): string {
  const line = { round: number, points: credit?.points ?? 0, against: null, result: null };
  if (!match)
    return bye && !credit?.points
      ? 'Bye'
      : roundStory(bye ? { ...line, kind: 'bye', result: 'win' } : { ...line, kind: 'excused' }, '');
  const [own, other] = match.teams.a.id === id ? (['a', 'b'] as const) : (['b', 'a'] as const);
  const opponent = match.teams[other].name;
  const score = { points: match.points[own], against: match.points[other] };
  switch (match.state) {
    case 'waiting':
    case 'hidden':
      return `Against ${opponent}`;
    case 'void':
      return `Not played, against ${opponent}`;
    case 'forfeit':
      if (match.absent === 'both') return roundStory({ ...line, kind: 'neither-came' }, opponent);
      if (match.absent !== own && !credit) return `${opponent} forfeited`;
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

function plannedTime(day: Day, { divisionId }: Team, round: number, wave = 1): string | undefined {
  const at = plannedStart(day.timetable, day.outdatedFrom, clockIdOf(day.divisions, divisionId), {
    round,
    wave,
  });
  return at === undefined ? undefined : timeOfDay(at, day.timeZone);
}

/** When the team plays next. It is empty while it is playing, and once it has its final place. */
export function whatNext(team: Team, day: Day, now: number): string {
  if (team.withdrawn) return 'Withdrawn.';
  const round = team.rounds.at(-1);
  const clock = team.current?.clock;
  if (team.current && round?.match) {
    const { state, wave } = round.match;
    const phase = clock ? clockPhase(clock, now) : 'ready';
    if (phase === 'ready' && (state === 'waiting' || state === 'hidden')) {
      const time = plannedTime(day, team, round.number, wave);
      return [clock ? '' : `Waiting for wave ${wave} to be called.`, time ? `Planned for ${time}.` : '']
        .join(' ')
        .trim();
    }
    if (state === 'playing' || state === 'waiting' || (state === 'hidden' && phase !== 'over')) return '';
  }
  if (team.nextRound === null) {
    if (team.place !== null) return '';
    if (!round) return 'No match yet: it joined after the draw was made. Ask at the desk.';
    if (!team.current) return 'No match in the current round.';
    const stage = round?.name ? null : team.standing?.row.goesOnTo;
    return stage ? `${onwardWords(stage, false)}.` : '';
  }
  const time = plannedTime(day, team, team.nextRound);
  return `Next: round ${team.nextRound}${time ? `, planned for ${time}` : ''}. Its table will show here.`;
}

/** Of a team that stands high enough for a later stage. */
export function onwardWords(stage: string, begun: boolean): string {
  return `${begun ? 'Went on to' : 'On course for'} “${stage}”`;
}

/** Accounts for points that came from no match. The organizer's reason stays private. */
export function adjustmentWords(points: number): string {
  return `The organizer ${points > 0 ? 'added' : 'took away'} ${counted(Math.abs(points), 'point')}`;
}

/** "3rd of 12 · 70 points", once that means something. */
export function standingWords({ place, standing, rounds }: Team): string {
  if (place !== null) return `Finished ${ordinal(place)}`;
  if (!standing || standing.row.rank === null) return '';
  const { rank, points, wins, draws, losses } = standing.row;
  if (points === 0 && wins + draws + losses === 0) return '';
  const where = standing.pool ? ` in ${standing.pool}` : '';
  const when = rounds.at(-1)?.name ? ' before the bracket' : '';
  return `${ordinal(rank)} of ${standing.of}${where}${when} · ${counted(points, 'point')}`;
}
