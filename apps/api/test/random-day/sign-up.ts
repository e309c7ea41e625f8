// Sign-up: what coaches do with their links, and what the desk does about it.
import { coachView } from '@plunge/event';
import { Client } from '../support/client';
import { DIVISIONS, type RandomDay } from './day';
import { PLAYER } from './rules/privacy';
import { CONTACT, NEED, TYPED } from './rules/sign-up';
import type { Link } from './step';

function keepLink(day: RandomDay, { id, token }: { id: string; token: string | null }) {
  for (const link of day.links) if (link.schoolId === id) link.ended = true;
  if (token) day.links.push({ schoolId: id, token, ended: false });
}

function someContacts(day: RandomDay) {
  return [{ name: `${CONTACT} ${day.nextNumber()}` }];
}

/** One of the schools that teams name, or a new one. */
function someSchoolName(day: RandomDay) {
  return `School ${day.pick([0, 1, 2, 3, 4, 5])}`;
}

export async function inviteSchools(day: RandomDay) {
  const schools = [1, 2, 3].map(() => ({ name: someSchoolName(day), contacts: someContacts(day) }));
  const { answer } = await day.send({ kind: 'schools' }, 'POST', 'schools/list', { schools });
  for (const school of answer.schools ?? []) if (school.token) keepLink(day, school);
}

async function changeLink(day: RandomDay) {
  const { id } = day.pick(day.facts.schools.all) ?? {};
  const [method, path, body] = day.pick([
    ['POST', 'schools', { name: someSchoolName(day) }],
    ['POST', `schools/${id}/link`],
    ['DELETE', `schools/${id}/link`],
  ]);
  const { status, answer } = await day.send({ kind: 'link' }, method, path, body);
  if (status < 300) keepLink(day, method === 'POST' ? answer : { id, token: null });
}

export function setCaps(day: RandomDay, intent = { kind: 'caps' }) {
  const divisionCaps = day.facts.divisions.all.map(({ id }) => ({
    divisionId: id,
    cap: day.chance(0.15) ? null : day.facts.teams.where('divisionId', id).length + day.pick([0, 0, 1]),
  }));
  return day.send(intent, 'PATCH', 'sign-up', { schoolCap: day.pick([null, null, 3, 4]), divisionCaps });
}

/** From the first desk, or from the second, which has not seen the last few steps. */
export function signUpDeskStep(day: RandomDay) {
  const { before } = day.pick(day.steps.slice(-5));
  const isStale = day.chance(0.25);
  const desk = isStale ? { id: 'second', seen: before.event.lastAction } : undefined;
  const view = day.view('desk/{eventId}/sign-up', {}, isStale ? before : day.facts);
  const [school, waiting, request] = [view.schools, view.waitlist, view.requests].map((rows) =>
    day.pick(rows),
  );
  const send = (kind: string, method: string, path: string, body?: unknown) => () =>
    day.send({ kind, desk }, method, path, body);
  const answer = send('answer', 'POST', `requests/${request?.id}/answer`, { accept: day.chance(0.7) });
  return day.pick([
    () => inviteSchools(day),
    () => changeLink(day),
    () => setCaps(day, { kind: 'caps', desk }),
    send('deadline', 'PATCH', 'sign-up', { deadline: day.pick([1, 1, null, 1e13]) }),
    send(
      'schools',
      'PATCH',
      `schools/${school?.id}`,
      day.pick([
        { name: `Academy ${day.nextNumber()}` },
        { contacts: someContacts(day), cap: day.pick([null, 1, 5]) },
      ]),
    ),
    send('schools', 'DELETE', `schools/${school?.id}`),
    send(
      'publish list',
      'POST',
      'sign-up/publish',
      day.pick([{}, { names: view.held.map(({ name }) => name) }]),
    ),
    () => day.send({ kind: 'seen' }, 'PUT', 'sign-up/seen', { number: view.lastChange }),
    ...(waiting
      ? [
          send('admit', 'POST', `waitlist/${waiting.id}/admit`),
          send('unlist', 'DELETE', `waitlist/${waiting.id}`),
        ]
      : []),
    ...(request ? [answer, answer, answer, answer] : []),
  ])();
}

/** What a coach may send, from a page that may be some steps old, and now and then about another school's team. */
function someCoachRequest(day: RandomDay, { schoolId }: Link) {
  const facts = day.chance(0.8) ? day.facts : day.pick(day.steps.slice(-5)).before;
  const view = facts.schools.get(schoolId) && coachView(facts, schoolId, Date.now());
  const team = (day.chance(0.9) && day.pick(view?.teams ?? [])) || day.pick(facts.teams.all);
  const number = day.nextNumber();
  const [name, division, accessNeed] = [`${TYPED} ${number}.`, day.pick(DIVISIONS), `${NEED} ${number}.`];
  // The rule about erasure looks for the first kind of name.
  const players = [day.facts.event.erasedAt ? `Newcomer ${number}` : `${PLAYER}${day.seed}x Pupil${number}`];
  const change = day.pick([{ name }, { players }, { division }, { accessNeed }, { name, accessNeed }]);
  const enter = ['POST', 'teams', { name, players, division, ...(day.chance(0.3) && { accessNeed }) }];
  const edit = ['PATCH', `teams/${team.id}`, { version: String(team.version), ...change }];
  const withdraw = ['DELETE', `teams/${team.id}`];
  return day.pick([
    ...[enter, enter, enter, enter, edit, edit, edit, withdraw, withdraw],
    ['POST', 'check-in', { teamIds: [team.id], status: day.pick(['present', 'expected']) }],
    ['POST', 'monitors', { name: `Volunteer ${number}` }],
    day.pick([
      ['DELETE', `monitors/${day.pick(view?.monitors ?? [])?.id}`],
      ['DELETE', `requests/${day.pick(view?.requests ?? [])?.id}`],
      ['POST', 'confirm'],
    ]),
  ]);
}

export async function coachStep(day: RandomDay) {
  const link = day.pick(day.chance(0.1) ? day.links : day.links.filter(({ ended }) => !ended));
  if (!link) return inviteSchools(day);
  const [method, path, body] = someCoachRequest(day, link);
  const coach = new Client(day.event.organizer.origin, { authorization: `Bearer ${link.token}` });
  const send = (kind: string) =>
    day.take({ kind, link }, `coach of ${link.schoolId}: ${method} ${path}`, body, () =>
      coach.send(method, `coach/${path}`, body),
    );
  await send(method === 'DELETE' ? 'coach removes' : 'coach');
  if (day.chance(0.2)) await send('second tap');
}
