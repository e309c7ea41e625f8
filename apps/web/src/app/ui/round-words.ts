import type { PublicMatch, PublicRoundView, PublicTable } from '@plunge/contracts';
import { joined, messageOf, msg, type Message } from '@plunge/i18n';
import { optionalMessage } from './optional-message';

/** "Round 2 of 6", or in a bracket "Semifinals". */
export function roundTitle(round: NonNullable<PublicRoundView>): Message {
  return (
    optionalMessage(round, 'name') ??
    msg('common.roundOf', { number: round.number, rounds: round.plannedRounds })
  );
}

export function hasScore({ state }: PublicMatch): boolean {
  return state === 'playing' || state === 'finished';
}

/** Names a table of standings by what tells it from the division's others. */
export function tableTitle(table: PublicTable, all: readonly PublicTable[]): Message {
  const stage = all.some(({ stage }) => stage !== table.stage) ? [messageOf(table, 'stage')] : [];
  return joined(stage.concat(optionalMessage(table, 'pool') ?? []), ' · ');
}
