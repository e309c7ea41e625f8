import type { CoachOutcome, CoachSeat, CoachTeam, CoachView, EntryFields } from '@plunge/contracts';
import { joined, messageOf, msg, type Message } from '@plunge/i18n';
import { optionalMessage } from '../ui/optional-message';

/** What a write came to. */
export interface News {
  said: Message;
  /** The team has no place yet, or the change is not made yet. */
  pending: boolean;
  teamId?: string;
}

export function newsOf({ outcome }: CoachOutcome, team: string): News {
  const pending = outcome === 'waitlisted' || outcome === 'requested';
  return { said: msg(`coach.outcome.${outcome}`, { team }), pending };
}

export function hasPlace({ status }: CoachTeam): boolean {
  return status !== 'withdrawn' && status !== 'waitlisted';
}

export function divisionName({ divisions }: CoachView, divisionId: string): Message | undefined {
  const division = divisions.find(({ id }) => id === divisionId);
  return division && divisions.length > 1 ? messageOf(division, 'name') : undefined;
}

/** A line for each field that is given. */
export function fieldLines(fields: Partial<EntryFields>, view: CoachView): Message[] {
  const { name, players, divisionId, accessNeed } = fields;
  const division = divisionName(view, divisionId ?? '');
  const lines: Message[] = [];
  if (name !== undefined) lines.push(msg('coach.line.name', { name }));
  if (players) lines.push(players.length ? msg('coach.line.players', { players }) : msg('coach.noPlayers'));
  if (division) lines.push(msg('coach.line.division', { division }));
  if (accessNeed !== undefined)
    lines.push(accessNeed ? msg('coach.line.need', { need: accessNeed }) : msg('coach.line.noNeed'));
  return lines;
}

function roundOf(seat: CoachSeat): Message {
  return optionalMessage(seat, 'roundName') ?? msg('common.round', { number: seat.round });
}

/** Where a team plays: a heading, and a line under it. */
export function seatWords({ seat, nextRound }: CoachTeam): { where?: Message; more: Message } {
  if (seat?.state === 'bye') return { more: msg('coach.bye', { round: roundOf(seat) }) };
  if (!seat || seat.state === 'over')
    return { more: nextRound ? msg('coach.nextRound', { number: nextRound }) : msg('coach.noMatch') };
  const { table, wave, opponent } = seat;
  return {
    where: table === null ? msg('coach.noTable') : msg('common.table', { number: table }),
    more: joined(
      [
        roundOf(seat),
        ...(wave === null ? [] : [msg('common.wave', { number: wave })]),
        ...(opponent === null ? [] : [msg('coach.versus', { opponent })]),
        ...(seat.state === 'playing' ? [msg('coach.playing')] : []),
      ],
      ' · ',
    ),
  };
}
