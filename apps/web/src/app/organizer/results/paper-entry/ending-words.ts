import type { NewResult } from '@plunge/contracts';
import { msg, type Message } from '@plunge/i18n';
import type { Side } from '@plunge/rules';
import { scoreWords } from '../../../scoring/match/match-words';
import { forfeitWords } from '../match/match-state';

/** A typed sheet in a few words, to check against the paper. */
export function endingWords(ending: NonNullable<NewResult['ending']>, names: Record<Side, string>): Message {
  if (ending.kind === 'forfeit') return forfeitWords(ending.absent, names);
  if (ending.kind === 'void') return msg('results.notCounted');
  const score = scoreWords(ending.points, names);
  return ending.decider ? msg('results.paper.withDecider', { score, team: names[ending.decider] }) : score;
}
