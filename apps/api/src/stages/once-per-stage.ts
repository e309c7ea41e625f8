import { onceFor } from '../database/once-for';
import type { Stage } from '../events/stage.entity';
import type { Play } from '../rounds/stage-record';

/** Many views ask the same of a stage, so the answer is worked out once for each version of the event. */
export function oncePerStage<Answer>(
  work: (play: Play, stage: Stage) => Answer,
): (play: Play, stage: Stage) => Answer {
  const answersOf = onceFor((play: Play) => onceFor((stage: Stage) => work(play, stage)));
  return (play, stage) => answersOf(play)(stage);
}
