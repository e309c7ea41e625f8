import type { NewResult } from '@plunge/contracts';
import type { Side } from '@plunge/rules';
import { scoreWords } from '../../../scoring/match/match-words';
import { forfeitWords } from '../match/match-state';

/** A typed sheet in a few words, to check against the paper. */
export function endingWords(ending: NonNullable<NewResult['ending']>, names: Record<Side, string>): string {
  if (ending.kind === 'forfeit') return forfeitWords(ending.absent, names);
  if (ending.kind === 'void') return 'Void';
  const decider = ending.decider ? `. ${names[ending.decider]} won the deciding game` : '';
  return scoreWords(ending.points, names) + decider;
}
