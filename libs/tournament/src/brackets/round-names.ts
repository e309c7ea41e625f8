import { allOf, msg, verbatim, type Message } from '@plunge/i18n';
import type { BracketSlot } from './layout';

/** The name of the column that a slot is drawn in, such as "Semifinals". */
export function columnName(layout: readonly BracketSlot[], { part, round }: BracketSlot): Message {
  if (part === 'final') return msg('names.final');
  if (part === 'second-final') return msg('names.secondFinal');
  if (part === 'third-place') return msg('names.thirdPlaceMatch');
  const rounds = [...new Set(layout.filter((slot) => slot.part === part).map((slot) => slot.round))];
  const later = rounds.length - 1 - rounds.indexOf(round);
  const double = layout.some(
    (slot) => slot.part === 'final' && (slot.round > rounds.length + 1 || slot.sources.some(isSecondChance)),
  );
  if (part === 'winners' && !double) {
    if (later > 1) return msg('names.roundOfTeams', { teams: 2 ** (later + 2) });
    return later === 0 ? msg('names.semifinals') : msg('names.quarterfinals');
  }
  const number = rounds.indexOf(round) + 1;
  if (part === 'winners')
    return later === 0 ? msg('names.winnersFinal') : msg('names.winnersRound', { number });
  return later === 0 ? msg('names.losersFinal') : msg('names.losersRound', { number });
}

/** The name of one match of that column, such as "Semifinal". */
export function slotName(layout: readonly BracketSlot[], slot: BracketSlot): Message {
  const column = columnName(layout, slot);
  if (column.key === 'names.semifinals') return msg('names.semifinal');
  return column.key === 'names.quarterfinals' ? msg('names.quarterfinal') : column;
}

function isSecondChance(source: BracketSlot['sources'][number]): boolean {
  return 'of' in source && source.take === 'loser';
}

/** The name of a round that plays these slots. */
export function bracketRoundName(layout: readonly BracketSlot[], slots: readonly BracketSlot[]): Message {
  const columns = slots.filter((slot, index) => slots.findIndex(({ part }) => part === slot.part) === index);
  const [first = verbatim(''), second] = columns
    .toSorted((x, y) => Number(x.part === 'third-place') - Number(y.part === 'third-place'))
    .map((slot) => columnName(layout, slot));
  if (!second) return first;
  switch (second.key) {
    case 'names.thirdPlaceMatch':
      return msg('names.andThirdPlace', { first });
    case 'names.losersFinal':
      return msg('names.andLosersFinal', { first });
    case 'names.losersRound':
      return msg('names.andLosersRound', { first, number: Number(second.values?.['number']) });
    default:
      return allOf([first, second]);
  }
}
