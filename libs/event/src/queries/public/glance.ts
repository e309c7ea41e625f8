import type { EventGlance } from '@plunge/contracts';
import type { Facts } from '../../model/facts';
import { stateOf } from '../play/progress';
import type { Play } from '../play/stage-record';
import { publicFacts } from './public-facts';
import { dateOf } from '../details/event-details';

function teamsIn(teams: readonly { status: string }[]): number {
  return teams.filter(({ status }) => status !== 'withdrawn').length;
}

function stateOfPlay(play: Play): EventGlance['state'] {
  if (play.rounds.all.every(({ publishedAt }) => publishedAt === null)) return 'upcoming';
  const isOver = play.stages.all.every(
    (stage) =>
      teamsIn(play.teams.where('divisionId', stage.divisionId)) < 2 || stateOf(play, stage) === 'finished',
  );
  return isOver ? 'finished' : 'playing';
}

export function deskGlance(facts: Facts): EventGlance {
  return { date: dateOf(facts.event), state: stateOfPlay(facts), teamCount: teamsIn(facts.teams.all) };
}

/** While results are hidden the event is still on, since its end could give one away. */
export function publicGlance(facts: Facts): EventGlance {
  const shown = publicFacts(facts);
  return {
    date: shown.event.details.date,
    state: shown.hiddenRounds.length > 0 ? 'playing' : stateOfPlay(shown),
    teamCount: teamsIn(shown.teams.all),
  };
}
