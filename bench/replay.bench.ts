// Working out the score of the longest sheet that the server takes.
import { DEFAULT_FORMAT, legalMoves, RULE_SETS, type MatchFormat } from '@plunge/rules';
import { MAX_ENTRIES, record, tally, type Scorable, type Tally, type Tap } from '@plunge/scoresheet';
import { medianMs, report } from './harness';

function fullSheet(format: MatchFormat, choose: (score: Tally, turn: number) => Tap): Scorable {
  let sheet: Scorable = { format, toss: 'a', entries: [] };
  let ids = 0;
  for (let turn = 0; sheet.entries.length < MAX_ENTRIES; turn++) {
    sheet = record(sheet, choose(tally(sheet), turn), { newId: () => `e${ids++}`, at: turn });
  }
  const full = { ...sheet, entries: sheet.entries.slice(0, MAX_ENTRIES) };
  if (tally(full).broken) throw new Error(`The sheet breaks a rule: ${JSON.stringify(tally(full).broken)}`);
  return full;
}

const everyGame = fullSheet(
  { ...DEFAULT_FORMAT, rotation: RULE_SETS.map(({ id }) => id) },
  ({ onTable }, turn) => {
    const moves = onTable ? legalMoves(onTable) : [];
    const move = moves[(turn * 7) % moves.length];
    return move && turn % 23 !== 22 ? { kind: 'move', move } : { kind: 'undo' };
  },
);

// The most games that a sheet can hold, and never a winner to say who goes first.
const noWinner = fullSheet(DEFAULT_FORMAT, () => ({ kind: 'outcome', outcome: 'void' }));

for (const [kind, sheet] of Object.entries({
  'all 17 rule sets move by move': everyGame,
  '1,000 void games': noWinner,
})) {
  const figure = await medianMs(21, () => tally(sheet));
  report({ what: `Replaying 2,000 entries, ${kind}`, figure, unit: 'ms', target: { atMost: 20 } });
}
