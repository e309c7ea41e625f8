import type { DeskRequest } from '@plunge/contracts';
import { joined, msg, type Message } from '@plunge/i18n';

/** What accepting a request would set, a line for each field. Without `division`, the event has only one. */
export function requestLines(
  { asked, current }: Pick<DeskRequest, 'asked' | 'current'>,
  division?: (id: string) => Message,
): Message[] {
  const { name, players, divisionId, accessNeed } = asked;
  const lines: Message[] = [];
  if (current && name !== undefined && name !== current.name)
    lines.push(msg('teams.changed.name', { from: current.name, to: name }));
  if (division && divisionId !== undefined && divisionId !== current?.divisionId)
    lines.push(
      current
        ? msg('teams.changed.division', { from: division(current.divisionId), to: division(divisionId) })
        : msg('sign-up.waiting.division', { division: division(divisionId) }),
    );
  if (players && current) {
    const added = players.filter((player) => !current.players.includes(player));
    const dropped = current.players.filter((player) => !players.includes(player));
    lines.push(
      joined([
        ...(added.length > 0 ? [msg('teams.playersAdded', { names: added.join('; ') })] : []),
        ...(dropped.length > 0 ? [msg('teams.playersRemoved', { names: dropped.join('; ') })] : []),
        msg('teams.playersInAll', { count: players.length }),
      ]),
    );
  } else if (players?.length) lines.push(msg('sign-up.waiting.players', { names: players.join('; ') }));
  if (accessNeed) lines.push(msg('sign-up.waiting.accessNeed', { need: accessNeed }));
  return lines;
}

/** What the organizer should know before accepting. */
export function requestWarnings({ namedAfterPlayer, overCap, changedSince }: DeskRequest): Message[] {
  return [
    namedAfterPlayer && msg('sign-up.waiting.childName'),
    overCap && msg(`sign-up.waiting.overCap.${overCap}`),
    changedSince && msg('sign-up.waiting.changedSince'),
  ].flatMap((warning) => warning || []);
}
