import type { Points } from '@plunge/rules';
import type { Entry, Sheet, Tap } from '@plunge/scoresheet';

interface Meaning {
  games: readonly Points[];
  submitted: boolean;
  /** What an undo goes back to. */
  before?: Meaning;
}

/** What the monitors meant, noted as they tap and without the scoresheet's own tally, to hold the server against. */
export class Ledger {
  /** By the last entry of each version of a sheet. */
  private readonly meanings = new Map<string | undefined, Meaning>();

  note(before: Sheet, tap: Tap, after: Sheet) {
    const added = after.entries.slice(before.entries.length);
    if (added.length > 0) this.meanings.set(added.at(-1)?.id, next(this.meaningOf(before), tap, added));
  }

  scoreOf(sheet: Sheet) {
    const { games, submitted } = this.meaningOf(sheet);
    const total = (side: 'a' | 'b') => games.reduce((sum, game) => sum + game[side], 0);
    return { points: { a: total('a'), b: total('b') }, games: games.length, submitted };
  }

  private meaningOf({ entries }: Sheet): Meaning {
    return this.meanings.get(entries.at(-1)?.id) ?? { games: [], submitted: false };
  }
}

function next(before: Meaning, tap: Tap, added: Entry[]): Meaning {
  if (tap.kind === 'rate') return before;
  if (tap.kind === 'undo') return before.before ?? before;
  const games = [...before.games];
  for (const entry of added) {
    if (entry.type === 'end') games.push(entry.points);
    if (entry.type === 'amend') games[entry.game] = entry.points;
  }
  return { games, submitted: tap.kind === 'submit', before };
}
