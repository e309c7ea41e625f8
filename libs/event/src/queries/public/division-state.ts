import { memoizePerDivision } from './memoize-per-division';
import { publicStages, publicStandingsView } from './public-standings';

export const divisionState = memoizePerDivision((facts, divisionId) => {
  if (publicStandingsView(facts, divisionId).hidden) return 'hidden';
  return publicStages(facts, divisionId).stages.every(({ state }) => state === 'finished')
    ? 'finished'
    : 'playing';
});
