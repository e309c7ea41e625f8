import type { DeskMatch, DeskRound, DeskTeam } from '@plunge/contracts';
import { joined, messageOf, messagesOf, msg, verbatim, type Message } from '@plunge/i18n';
import { clockIdOf, isBracket } from '@plunge/tournament';
import type { OpenEvent } from '../../state/open-event';

type TablePiece = {
  kind: 'table';
  key: string;
  name: Message;
  number: number;
  tableId: string;
  wave: number;
  matchId: string | null;
};

/** What can be picked up in a draft. A team's key is its id. */
export type Piece = { kind: 'team'; key: string; name: Message; roundId: string } | TablePiece;

interface Card {
  id: string;
  title: Message;
  /** None for a bye or a walkover. */
  table: TablePiece | undefined;
  /** Teams have a piece in a Swiss round and a bracket's first. Elsewhere the draw decides who meets. */
  teams: (DeskTeam & { piece: Piece | undefined })[];
  monitor: string | undefined;
  broken: Message[];
}

interface DraftLayout {
  /** A round, or one wave of it. `seededPast` holds the teams that a bracket's first round lets through. */
  groups: {
    key: string;
    title: Message | undefined;
    round: DeskRound;
    warnings: Message[];
    seededPast: Piece[];
    cards: Card[];
  }[];
  free: TablePiece[];
  waves: number;
}

export function canTrade(one: Piece, other: Piece): boolean {
  if (one.key === other.key) return false;
  if (one.kind === 'team') return other.kind === 'team' && one.roundId === other.roundId;
  return other.kind === 'table' && (one.matchId ?? other.matchId) !== null;
}

/** The tables that another clock is playing at, has drafted, or has been given by the plan. */
function otherClocksTables(event: OpenEvent, drafts: readonly DeskRound[]): Set<string | null> {
  const clockOf = (roundId: string): string | undefined =>
    clockIdOf(event.divisions(), event.round(roundId)?.division.id);
  const own = new Set(drafts.map(({ id }) => clockOf(id)));
  return new Set([
    ...event
      .matches()
      .flatMap(({ roundId, result, tableId }) => (result || own.has(clockOf(roundId)) ? [] : [tableId])),
    ...event
      .planning()
      .clockTables.flatMap(({ divisionId, tableIds }) => (own.has(divisionId) ? [] : tableIds)),
  ]);
}

function titleOf(labels: readonly (Message | false | undefined)[]): Message | undefined {
  const given = labels.flatMap((label) => label || []);
  return given.length > 0 ? joined(given, ' · ') : undefined;
}

export function draftLayout(event: OpenEvent, drafts: readonly DeskRound[]): DraftLayout {
  const drafted = event.matches().filter(({ roundId }) => drafts.some(({ id }) => id === roundId));
  const waves = drafted.reduce((most, { wave }) => Math.max(most, wave), 1);
  const everyWave = Array.from({ length: waves }, (_, index) => index + 1);
  const monitors = new Map(event.monitors().map(({ id, name }) => [id, name]));

  const tablePiece = (tableId: string, wave: number, matchId: string | null): TablePiece => {
    const number = event.tableNumber(tableId) ?? 0;
    const name = waves > 1 ? msg('round.tableInWave', { number, wave }) : msg('round.table', { number });
    return { kind: 'table', key: `${tableId} ${wave}`, name, number, tableId, wave, matchId };
  };
  const teamPiece = (key: string, { id: roundId }: DeskRound): Piece => ({
    kind: 'team',
    key,
    name: verbatim(event.teamName(key)),
    roundId,
  });
  const card = (
    { id, tableId, wave, monitorId, a, b }: DeskMatch,
    round: DeskRound,
    swappable: boolean,
  ): Card => {
    const teams = [a, b].flatMap((teamId) => event.team(teamId) ?? []);
    return {
      id,
      title:
        b === null
          ? msg('round.byeOf', { team: event.teamName(a) })
          : msg('common.versus', { one: event.teamName(a), other: event.teamName(b) }),
      table: tableId === null ? undefined : tablePiece(tableId, wave, id),
      teams: teams.map((team) => ({
        ...team,
        piece: swappable ? teamPiece(team.id, round) : undefined,
      })),
      monitor: monitors.get(monitorId ?? ''),
      broken: round.brokenRules
        .filter(({ teamId }) => teamId === a || teamId === b)
        .map((rule) => messageOf(rule, 'message')),
    };
  };

  const groups = drafts.flatMap((round) => {
    const division = event.round(round.id)?.division;
    const stage = division?.stages.find(({ rounds }) => rounds.some(({ id }) => id === round.id));
    const own = drafted.filter(({ roundId }) => roundId === round.id);
    const last = own.reduce((most, { wave }) => Math.max(most, wave), 1);
    const which = [
      event.divisions().length > 1 && division && messageOf(division, 'name'),
      round.name
        ? messageOf({ ...round, name: round.name }, 'name')
        : division?.stages.length !== 1 && stage && messageOf(stage, 'name'),
      drafts.some(({ number }) => number !== round.number) && msg('common.round', { number: round.number }),
    ];
    const opensBracket = stage !== undefined && isBracket(stage) && round.number === stage.firstRound;
    const playing = new Set(own.flatMap(({ a, b }) => [a, b]));
    const seededPast = (opensBracket && !round.stale ? (stage.teamIds ?? []) : [])
      .filter((id) => !playing.has(id))
      .map((id) => teamPiece(id, round));
    return everyWave
      .map((wave) => ({ wave, matches: own.filter((match) => (match.tableId ? match.wave : last) === wave) }))
      .filter(({ matches }) => matches.length > 0)
      .map(({ wave, matches }, index) => ({
        key: `${stage?.id} ${wave}`,
        title: titleOf([...which, waves > 1 && msg('common.wave', { number: wave })]),
        round,
        warnings: index === 0 ? messagesOf(round, 'warnings') : [],
        seededPast: index === 0 ? seededPast : [],
        cards: matches
          .toSorted((one, other) => Number(!one.tableId) - Number(!other.tableId))
          .map((match) => card(match, round, opensBracket || stage?.kind === 'swiss')),
      }));
  });

  const taken = new Set(drafted.map(({ tableId, wave }) => `${tableId} ${wave}`));
  const theirs = otherClocksTables(event, drafts);
  const inUse = event.tables().filter(({ id, inUse }) => inUse && !theirs.has(id));
  const free = everyWave
    .flatMap((wave) => inUse.map(({ id }) => tablePiece(id, wave, null)))
    .filter(({ key }) => !taken.has(key));
  return { groups, free, waves };
}
