// Made-up events in which the truth is known, to see how often a ranking finds the best team.
import { seededRandom, shuffled } from '../random';
import { appraise, type Mark } from '../shortlist/appraise';
import { shortlist, type Shortlist } from '../shortlist/shortlist';

/** Standard deviations, in marks. */
export const TEAM_SPREAD = 0.6;
const CHANCE = 0.6;
const TYPICAL = 3.5;
const MISSING = 0.2;

/** Each round seats the teams at random, two to a monitor. Marks are rounded and held between 1 and 5. */
export function ratedEvent(seed: string, { teams = 40, rounds = 6, monitorSpread = TEAM_SPREAD } = {}) {
  const random = seededRandom(seed);
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const field = Array.from({ length: teams }, (_, index) => ({
    id: `t${index}`,
    quality: TEAM_SPREAD * normal(),
  }));
  const leniency = Array.from({ length: teams / 2 }, () => monitorSpread * normal());
  const marks = Array.from({ length: rounds }, () =>
    shuffled(field, random).flatMap(({ id, quality }, seat): Mark[] => {
      const value = Math.round(TYPICAL + quality + leniency[seat >> 1] + CHANCE * normal());
      return random() < MISSING
        ? []
        : [{ team: id, monitor: `m${seat >> 1}`, value: Math.min(5, Math.max(1, value)) }];
    }),
  ).flat();
  const best = field.reduce((one, other) => (other.quality > one.quality ? other : one)).id;
  return { marks, best, field: field.map(({ id }) => id), leniency };
}

/** In percent. Level teams stay in the order of signing up, which says nothing of their quality. */
export function trial(events: number, monitorSpread: number) {
  const runs = Array.from({ length: events }, (_, index) => {
    const { marks, best, field } = ratedEvent(`event ${index}`, { monitorSpread });
    const list = shortlist(appraise(marks), field);
    const average = (team: string) => {
      const own = marks.filter((mark) => mark.team === team);
      return own.reduce((sum, { value }) => sum + value, 0) / Math.max(1, own.length);
    };
    const plain = field
      .map((team) => ({ team, average: average(team) }))
      .sort((x, y) => y.average - x.average);
    const placeOfBest = (order: { team: string }[]) =>
      order.findIndex(({ team }) => team === best) + 1 || field.length;
    const hasBest = (order: { team: string }[], top: number) => Number(placeOfBest(order) <= top);
    return {
      lead: list.lead,
      shortlist: hasBest(list.candidates, 3),
      plain: hasBest(plain, 3),
      // A steadier measure than the two above, for a run of few events.
      placesGained: placeOfBest(plain) - placeOfBest(list.candidates),
      claimed: list.candidates[0].chance,
      right: hasBest(list.candidates, 1),
    };
  });
  const percent = (figure: 'shortlist' | 'plain' | 'claimed' | 'right', lead?: Shortlist['lead']) => {
    const counted = runs.filter((run) => !lead || run.lead === lead);
    return (100 * counted.reduce((sum, run) => sum + run[figure], 0)) / counted.length;
  };
  return {
    percent,
    placesGained: runs.reduce((sum, run) => sum + run.placesGained, 0) / events,
    count: (lead: Shortlist['lead']) => runs.filter((run) => run.lead === lead).length,
  };
}
