import { coachPacket, coachView, type Facts } from '@plunge/event';
import { Client } from '../../support/client';
import type { RandomDay } from '../day';
import { changedFields, ensure, isPublished, same, type Step } from '../step';
import { publicViews } from './privacy';

/** Every team name that a coach types begins with the first, every contact with the second, and every access need with the third. */
export const TYPED = 'Typed';
export const CONTACT = 'Contactia';
export const NEED = 'Needful';

const hasStarted = ({ rounds }: Facts) => rounds.all.some(({ publishedAt }) => publishedAt !== null);
const lineOf = ({ entries }: Facts) => entries.all.filter(({ kind }) => kind === 'waitlist');
const playing = ({ teams }: Facts) => teams.all.filter(({ status }) => status !== 'withdrawn');

/** Places taken and places allowed, in a division or a school. */
function places(facts: Facts, id: string) {
  const school = facts.schools.get(id);
  const teams = playing(facts).filter(
    (team) => team.divisionId === id || team.schools.includes(school?.name),
  );
  const cap = school ? (school.cap ?? facts.event.schoolCap) : facts.divisions.get(id)?.cap;
  return { taken: teams.length, cap: cap ?? Infinity };
}

function hasRoom(facts: Facts, id: string) {
  const { taken, cap } = places(facts, id);
  return taken < cap;
}

/** The waitlisted teams that a step gave a place. */
export function placed({ before, after }: Step) {
  return lineOf(before).filter(({ id }) => after.teams.get(id));
}

/** Neither a coach nor the waitlist goes over a cap. The line keeps its order, and no place stays free. */
export function fairPlaces(step: Step) {
  const { kind, link, before, after } = step;
  const line = lineOf(after);
  const waiting = line.filter(({ name }) => !after.teams.all.some((team) => team.name === name));
  ensure(
    hasStarted(after) ||
      !waiting.some((entry) => hasRoom(after, entry.schoolId) && hasRoom(after, entry.divisionId)),
    'A team waits although there is a place for it.',
  );
  if (kind === 'restore') return;
  const stayed = (entries) =>
    entries
      .filter(({ id }) => before.entries.get(id)?.divisionId === after.entries.get(id)?.divisionId)
      .map(({ id }) => id);
  ensure(same(stayed(lineOf(before)), stayed(line)), 'The waitlist changed its order.');
  // The desk may give a place to anyone, and an undo may bring that back.
  if (kind === 'admit' || kind === 'undo') return;
  ensure(!hasStarted(before) || placed(step).length === 0, 'The waitlist moved after play had begun.');
  for (const { id, schoolId, position } of placed(step)) {
    const { divisionId } = after.teams.get(id);
    for (const { taken, cap } of [places(after, schoolId), places(after, divisionId)])
      ensure(taken <= cap, 'The waitlist went over a cap.');
    const ahead = waiting.filter((entry) => entry.divisionId === divisionId && entry.position < position);
    ensure(!ahead.some((entry) => hasRoom(after, entry.schoolId)), 'A team jumped the line.');
  }
  for (const { id } of link ? [...after.schools.all, ...after.divisions.all] : []) {
    const { taken, cap } = places(after, id);
    ensure(taken <= Math.max(cap, places(before, id).taken), 'A coach went over a cap.');
  }
}

/** A coach changes only their own school's teams, no team after the deadline, and never a published round. */
export function coachKeepsToOwn(step: Step) {
  const { kind, link, before, after } = step;
  if (!link) return;
  const changed = changedFields(step).map((field) => field.split(' '));
  if (kind === 'second tap')
    ensure(
      changed.every(([table]) => table === 'schools'),
      'A second tap did something.',
    );
  const published = (facts: Facts) => [
    facts.rounds.all.filter(({ publishedAt }) => publishedAt !== null),
    facts.matches.all.filter((match) => isPublished(facts, match)),
  ];
  ensure(same(published(before), published(after)), 'A coach changed a published round.');
  const isClosed = hasStarted(before) || (before.event.deadline ?? Infinity) < Date.now();
  for (const [table, id, field] of changed) {
    if (table !== 'teams' || placed(step).some((entry) => entry.id === id)) continue;
    const { schools } = before.teams.get(id) ?? after.teams.get(id);
    ensure(
      schools.includes(before.schools.get(link.schoolId).name),
      "A coach changed another school's team.",
    );
    ensure(
      !isClosed || field === 'status' || field === 'accessNeed',
      'A coach changed a team after the deadline.',
    );
  }
}

/** No name that a coach typed is public until the organizer has published it, or typed it in too. */
export function heldStaysHeld(step: Step, day: RandomDay) {
  const { before, after } = step;
  if (before === after) return;
  const shown = JSON.stringify(publicViews(day, after));
  ensure(!shown.includes(CONTACT) && !shown.includes(NEED), 'A contact or an access need is public.');
  if (hasStarted(after)) return;
  const has = (facts: Facts, name: string) => facts.teams.all.some((team) => team.name === name);
  const steps = [...day.lost, ...day.steps, step].filter(({ status }) => status < 300);
  for (const [name] of shown.matchAll(new RegExp(`${TYPED} \\d+\\.`, 'g'))) {
    const released = steps.some(({ kind, body, before }) =>
      kind === 'publish list'
        ? has(before, name) && (body.names?.includes(name) ?? true)
        : kind === 'roster' && !has(before, name) && body.teams.some((team) => team.name === name),
    );
    ensure(released, `The held name ${name} is public.`);
  }
}

/** Every school that a team names is listed once, and its coach sees no contact and nothing private of another. */
export function schoolsStayApart({ before, after }: Step) {
  if (before === after) return;
  const names = after.schools.all.map(({ name }) => name);
  ensure(new Set(names).size === names.length, 'A school is listed twice.');
  ensure(
    after.teams.all.every(({ schools }) => schools.every((name) => names.includes(name))),
    'A team names a school that is not listed.',
  );
  const secrets = (rows) =>
    rows.flatMap(({ players, accessNeed }) => [...(players ?? []), accessNeed || []].flat());
  const all = secrets([...after.teams.all, ...after.entries.all]);
  for (const { id, name } of after.schools.all) {
    const own = secrets([
      ...after.teams.all.filter(({ schools }) => same(schools, [name])),
      ...after.entries.where('schoolId', id),
    ]);
    const view = JSON.stringify([coachView(after, id, Date.now()), coachPacket(after, id)]);
    const leak = all.find((text) => !own.includes(text) && view.includes(JSON.stringify(text)));
    ensure(!leak && !view.includes(CONTACT), `The coach of ${name} can read ${leak ?? 'a contact'}.`);
  }
}

/** A link that was ended or replaced, or whose school was removed, works after no undo or restore. */
export async function endedLinksStayEnded({ kind, link, status, after }: Step, day: RandomDay) {
  ensure(!link?.ended || status === 401, 'An ended link was let in.');
  for (const each of day.links) if (!after.schools.get(each.schoolId)) each.ended = true;
  if (status >= 300 || (kind !== 'undo' && kind !== 'restore')) return;
  for (const { token } of day.links.filter(({ ended }) => ended).slice(-3)) {
    const coach = new Client(day.event.organizer.origin, { authorization: `Bearer ${token}` });
    ensure((await coach.send('GET', 'coach')).status !== 200, 'An ended link works again.');
  }
}
