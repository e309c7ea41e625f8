import { memoize } from '../../model/memoize';
import type { Stage } from '../../model/row-types';
import type { Play } from './stage-record';

/** Many views ask the same of a stage, so the answer is worked out once for each version of the event. */
export function memoizePerStage<Answer>(
  work: (play: Play, stage: Stage) => Answer,
): (play: Play, stage: Stage) => Answer {
  const answersOf = memoize((play: Play) => memoize((stage: Stage) => work(play, stage)));
  return (play, stage) => answersOf(play)(stage);
}
