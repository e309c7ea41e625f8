import type { DeskMatch, DeskTeam } from '@plunge/contracts';
import { msg, type Message } from '@plunge/i18n';

export type Seat = Pick<DeskMatch, 'tableId' | 'monitorId' | 'wave' | 'a' | 'b' | 'result'> & {
  table: number;
  round: number;
  /** The wave that its round has reached. */
  calledWave: number;
};

export interface Whereabouts {
  team: DeskTeam;
  /** Undefined for a team that is not at a table. */
  seat?: Seat;
  note?: Message;
}

const AWAY: Partial<Record<DeskTeam['status'], Message>> = {
  late: msg('print.whereabouts.late'),
  withdrawn: msg('print.whereabouts.withdrawn'),
};

function placeOf(team: DeskTeam, seats: readonly Seat[]): Whereabouts {
  // A team stays with a match that is still being played, even if its next is out.
  const seat = seats.find(({ b, result }) => b !== null && !result) ?? seats.at(-1);
  const away = AWAY[team.status];
  if (!seat) return { team, note: away ?? msg('print.whereabouts.noMatch') };
  const { a, result, tableId, wave, calledWave } = seat;
  if (tableId === null) return { team, note: away ?? msg('print.whereabouts.noMatch') };
  if (wave > calledWave) return { team, note: away ?? msg('print.whereabouts.waiting', { wave }) };
  if (result?.kind === 'forfeit' && result.absent !== (a === team.id ? 'b' : 'a'))
    return { team, note: away ?? msg('print.whereabouts.absent') };
  if (result && wave < calledWave) return { team, note: away ?? msg('print.whereabouts.played') };
  return { team, seat, note: away ?? (result ? msg('print.whereabouts.finished') : undefined) };
}

/** Every team once, whatever its status: those at tables in table order, and then the rest. */
export function whereabouts(teams: readonly DeskTeam[], seats: readonly Seat[]): Whereabouts[] {
  const inOrder = [...seats].sort((x, y) => x.round - y.round);
  const table = ({ seat }: Whereabouts): number => seat?.table ?? Number.MAX_SAFE_INTEGER;
  return teams
    .map((team) =>
      placeOf(
        team,
        inOrder.filter(({ a, b }) => a === team.id || b === team.id),
      ),
    )
    .sort((x, y) => table(x) - table(y) || x.team.name.localeCompare(y.team.name, 'en'));
}
