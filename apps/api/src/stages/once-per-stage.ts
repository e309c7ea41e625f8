import type { Stage } from '../events/stage.entity';
import type { Play } from '../rounds/stage-record';

/** Many views ask the same of a stage, so the answer is worked out once for each version of the event. */
export function oncePerStage<Answer>(
  work: (play: Play, stage: Stage) => Answer,
): (play: Play, stage: Stage) => Answer {
  const known = new WeakMap<Play, WeakMap<Stage, Answer>>();
  return (play, stage) => {
    const ofEvent = known.get(play) ?? new WeakMap<Stage, Answer>();
    known.set(play, ofEvent);
    const answer = ofEvent.get(stage) ?? work(play, stage);
    ofEvent.set(stage, answer);
    return answer;
  };
}
