import { fullEvent } from '../support/full-event';
import { plausible } from '../support/plausible';
import { filledIn, routesOf } from '../support/routes';
import { useServer } from '../support/test-server';
import { Findings } from './findings';
import { Mischief, SEEDS } from './mischief';

const server = useServer();
const TRIES = 8;
/** Done in earnest, these would take away the event, the organizer or the link that the other routes need. */
const FINAL = /^DELETE events\/\{eventId}($|\/organizers|\/schools)|^POST .*\/schools\/\{schoolId}\/link$/;

it.each(SEEDS)(
  'every route takes or clearly refuses a spoiled body, path and query (seed %s)',
  async (seed) => {
    const mischief = new Mischief(seed);
    const findings = new Findings(server);
    const { event, coach, phone, idsFor } = await fullEvent(server.organizer, 'Fuzz');
    const routes = await routesOf(server.organizer);
    const idFor = (field) => mischief.pick(idsFor(field)) ?? mischief.pick(['teams', 'results', 'standings']);
    const turns = routes.flatMap((route) =>
      Array.from({ length: TRIES }, (_, turn) => ({ ...route, turn, order: mischief.below(1e9) })),
    );

    for (const { name, method, path, body, query, turn } of turns.sort((a, b) => a.order - b.order)) {
      // Signing in is slow on purpose, and so is a backup.
      if (/^(access|backups$|openapi)|erasure$/.test(path) && turn > 1) continue;
      const oddPath = FINAL.test(name) || mischief.chance(body ? 0.1 : 0.5);
      const odd =
        oddPath &&
        mischief.pick(FINAL.test(name) ? path.match(/\w+(?=})/g).slice(-1) : (path.match(/\w+(?=})/g) ?? []));
      const address = filledIn(path, (field) => (field === odd ? mischief.oddSegment() : idFor(field)));
      const search = Object.entries(query)
        .flatMap((entry) => Array(mischief.pick([0, 1, 1, 2])).fill(entry))
        .map(
          ([key, shape]) =>
            `${key}=${mischief.chance(0.5) ? mischief.oddSegment() : plausible(shape, mischief, idFor)}`,
        );
      const sound = body && plausible(body, mischief, idFor);
      const spoiled = method !== 'GET' && mischief.chance(body ? 0.65 : 0.1);
      const client = path.startsWith('access')
        ? server.stranger()
        : path.startsWith('table/')
          ? phone.client
          : path.startsWith('coach')
            ? coach.client
            : server.organizer;
      await findings.send(
        client,
        method,
        `${address}?${search.join('&')}`,
        JSON.stringify(spoiled ? mischief.spoiled(sound) : sound),
      );
      if (mischief.chance(0.02)) await findings.inspect(event);
    }

    await findings.inspect(event);
    expect(findings.faults).toEqual([]);
    expect(Math.min(findings.taken, findings.refused)).toBeGreaterThan(routes.length);
    await server.organizer.ok(
      'POST',
      'event-files',
      await server.organizer.download(`events/${event.id}/file`),
    );
  },
  // It makes many requests, which takes a minute on PostgreSQL when the machine is busy.
  300_000,
);
