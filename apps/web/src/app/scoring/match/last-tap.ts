import { msg, type Message } from '@plunge/i18n';
import type { Move, Side } from '@plunge/rules';
import type { Tally } from '@plunge/scoresheet';
import { gameName, outcomeWords } from './match-words';

type Names = Record<Side, string>;

/** The tap that an undo would take back, so that a monitor can see that it went in. */
export function lastTapWords({ undoable, games }: Tally, names: Names): Message | undefined {
  switch (undoable?.type) {
    case 'start':
      return msg('scoring.dealt', { game: gameName(undoable.ruleSet) });
    case 'move':
      return moveWords(undoable.move, names);
    case 'end':
      return msg('scoring.ended', { number: games.length, outcome: outcomeWords(undoable.outcome, names) });
    case 'amend':
    case 'amend-race':
      return msg('scoring.changed', { number: undoable.game + 1 });
    case 'submit':
      return msg('scoring.submitting');
    default:
      return undefined;
  }
}

const TEAM_MOVES = {
  call: 'scoring.called',
  late: 'scoring.teamLate',
  trick: 'scoring.trickTo',
  pass: 'scoring.passed',
  option: 'scoring.usedOption',
} as const;

function moveWords(move: Move, names: Names): Message {
  switch (move.type) {
    case 'both-call':
      return msg('scoring.bothCalled');
    case 'period':
      return msg('scoring.picked');
    case 'check':
    case 'guess':
      return msg(move.right ? 'scoring.teamRight' : 'scoring.teamWrong', { team: names[move.team] });
    default:
      return msg(TEAM_MOVES[move.type], { team: names[move.team] });
  }
}
