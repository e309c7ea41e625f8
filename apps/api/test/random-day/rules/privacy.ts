import type { Facts } from '@plunge/event';
import type { RandomDay } from '../day';
import { ensure, same, type Step } from '../step';

/** Every player's name begins with the first, and every compliment is the second. */
export const PLAYER = 'Zephyrine';
export const COMPLIMENT = 'Quixotically kind';
const PRIVATE = new RegExp(`${PLAYER}|${COMPLIMENT}|secret-of-|"teamwork":\\d`);

export function publicViews(day: RandomDay, facts: Facts) {
  const view = (name: string, params = {}) => day.view(`public/{slug}${name}`, params, facts);
  return {
    event: view(''),
    teams: view('/teams'),
    divisions: facts.divisions.all.map(({ id: divisionId }) => ({
      round: view('/{divisionId}/round', { divisionId }),
      standings: view('/{divisionId}/standings', { divisionId }),
      brackets: view('/{divisionId}/brackets', { divisionId }),
    })),
  };
}

/** Names, ratings, compliments and sheets' secrets reach neither the public nor a table. An ended link stays ended. */
export function privateStaysPrivate({ before, after, answer, phone }: Step, day: RandomDay) {
  if (before === after) return;
  const tables = after.tables.all.map(({ code }) => day.view('table/{code}', { code }));
  const leak = PRIVATE.exec(JSON.stringify([publicViews(day, after), tables, phone && answer]));
  ensure(!leak, `The public or a table can read ${leak}.`);

  const ended = [...day.lost, ...day.steps]
    .filter((step) => step.before.event.slug !== step.after.event.slug)
    .map((step) => step.before.event.slug);
  ensure(!ended.includes(after.event.slug), 'A link that had been ended works again.');
  ensure(
    after.event.listed || /-\w{16}$/.test(after.event.slug),
    'An unlisted event has a link that can be guessed.',
  );
}

/** Below the event's top, no team has a rank or a place, and the order is the alphabet's. */
export function onlyTheTopIsRanked({ before, after }: Step, day: RandomDay) {
  const top = after.event.rankTop;
  if (before === after || !top) return;
  const { divisions } = publicViews(day, after);
  const tables = divisions.flatMap(({ standings }) => standings.tables);
  const ranked =
    JSON.stringify(divisions.map(({ standings }) => standings)).match(/(?<="(rank|place)":)\d+/g) ?? [];
  ensure(
    ranked.every((number) => Number(number) <= top),
    'A team below the top is ranked in public.',
  );
  for (const { standings } of tables) {
    const names: string[] = standings.flatMap(({ unranked, name }) => (unranked ? name : []));
    const sorted = names.toSorted(new Intl.Collator('en', { numeric: true }).compare);
    ensure(same(names, sorted), 'The teams below the top are not in order of name.');
  }
}

/** A score in a hidden round moves nothing that ranks teams in public. */
export function hiddenStaysHidden({ kind, matchId, before, after }: Step, day: RandomDay) {
  const round = before.rounds.get(before.matches.get(matchId)?.roundId);
  const from = before.event.hiddenFromRound ?? Infinity;
  if (!['sheet', 'scan', 'result', 'review'].includes(kind) || !round || round.number < from) return;
  const published = (facts: Facts) =>
    facts.matches.all.filter(({ roundId }) => facts.rounds.get(roundId).publishedAt).map(({ id }) => id);
  // Replaying a bracket changes its pairings, which are public.
  if (!same(published(before), published(after))) return;
  const ranking = (facts: Facts) => {
    const { event, divisions } = publicViews(day, facts);
    return [
      event.awards,
      event.ceremony,
      divisions.map(({ standings, brackets, round }) => [
        standings,
        brackets,
        round?.matches.map(({ state, points }) => [state, points]),
      ]),
    ];
  };
  ensure(same(ranking(before), ranking(after)), 'A hidden score changed what the public sees.');
}

/** Once erased, the names are in no file, whatever is undone, restored or sent again. */
export async function erasedStaysErased(step: Step, day: RandomDay) {
  const erasure = [...day.lost, ...day.steps, step].find(
    ({ kind, status }) => kind === 'erase' && status < 300,
  );
  if (!erasure) return;
  const { teams, entries, sheets } = step.after;
  ensure(!JSON.stringify([teams.all, entries.all]).includes(PLAYER), 'An erased name is back.');
  const erased = erasure.before.sheets.all.filter(({ content }) => content.includes(COMPLIMENT));
  ensure(
    erased.every(({ id }) => !sheets.get(id)?.content.includes(COMPLIMENT)),
    'An erased compliment is back.',
  );
  if (step.kind === 'erase' || step.kind === 'restore')
    ensure(
      !(await day.server.data.everything()).includes(`${PLAYER}${day.seed}x`),
      'A file holds an erased name.',
    );
}
