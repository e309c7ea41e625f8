import type { CeremonyStep, DeskCeremony } from '@plunge/contracts';
import type { Facts } from '../../model/facts';
import { awardsWithWinners, isShown, type WonAward } from './winners';

/** The organizer's own awards, then those for conduct, then each division's places from the lowest up. */
export function runningOrder(facts: Facts): WonAward[] {
  const won = awardsWithWinners(facts).filter(({ teamIds }) => teamIds.length > 0);
  return [
    ...won.filter(({ kind }) => kind === 'special'),
    ...won.filter(({ kind }) => kind !== 'special' && kind !== 'place'),
    ...facts.divisions.all.flatMap(({ id }) =>
      won.filter(({ kind, divisionId }) => kind === 'place' && divisionId === id).reverse(),
    ),
  ];
}

export function deskCeremony(facts: Facts): DeskCeremony {
  const order = runningOrder(facts);
  const step = facts.event.ceremony;
  return {
    awardIds: order.map(({ id }) => id),
    step,
    ...waysFrom(step, order),
    resultsHidden: Boolean(facts.event.hiddenFromRound),
  };
}

function waysFrom(
  step: CeremonyStep | null,
  order: readonly WonAward[],
): Pick<DeskCeremony, 'back' | 'next'> {
  if (!step) return { back: null, next: order.length > 0 ? { show: 'opening' } : null };
  if (!('awardId' in step)) {
    return step.show === 'opening'
      ? { back: null, next: onward(order) }
      : { back: latestShown(order), next: order.every(isShown) ? null : onward(order) };
  }
  const { awardId } = step;
  const index = order.findIndex(({ id }) => id === awardId);
  // A correction or another organizer may have taken the award, or its winners, away.
  if (index < 0) return { back: latestShown(order), next: onward(order) };
  return step.show === 'title'
    ? { back: latestShown(order.slice(0, index)), next: { show: 'winners', awardId } }
    : {
        back: { show: 'title', awardId },
        next: onward([...order.slice(index + 1), ...order.slice(0, index + 1)]),
      };
}

/** An award that got its winners, or other winners, after its turn had passed comes up before the closing. */
function onward(awards: readonly WonAward[]): CeremonyStep {
  const award = awards.find((each) => !isShown(each));
  return award ? { show: 'title', awardId: award.id } : { show: 'closing' };
}

/** Going back never reveals anything. */
function latestShown(awards: readonly WonAward[]): CeremonyStep {
  const award = awards.findLast(isShown);
  return award ? { show: 'winners', awardId: award.id } : { show: 'opening' };
}
