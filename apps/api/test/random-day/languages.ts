// The organizer's choices of language: for printouts, for a projector and in an announcement.
import { LANGUAGES } from '@plunge/i18n';
import type { RandomDay } from './day';
import { ensure, same, type Intent } from './step';

async function setPrintLanguage(day: RandomDay, intent: Intent) {
  const printLanguage = day.pick([...LANGUAGES, null]);
  const { status } = await day.send(intent, 'PATCH', 'show', { printLanguage });
  ensure(
    status >= 300 || day.view('desk/{eventId}').event.printLanguage === printLanguage,
    'The desk lacks the language of printouts.',
  );
}

async function setProjectorLanguage(day: RandomDay, intent: Intent) {
  if (day.facts.projectors.all.length === 0)
    await day.send({ kind: intent.kind }, 'POST', 'projectors', { name: 'Gym' });
  const [{ id }] = day.facts.projectors.all;
  const language = day.pick([...LANGUAGES, null]);
  // Steering is in no history, so the latest desk to do it wins.
  await day.send({ kind: intent.kind }, 'PATCH', `projectors/${id}`, { language });
  ensure(
    day.view('public/{slug}/projectors').projectors[0].language === language,
    'A projector lacks its language.',
  );
  if (day.chance(0.3)) await day.send(intent, 'DELETE', `projectors/${id}`);
}

async function announceTwice(day: RandomDay, intent: Intent) {
  const translations = { [day.pick([...LANGUAGES])]: `Translation ${day.nextNumber()}` };
  const audience = day.pick(['monitors', 'everyone']);
  const { answer } = await day.send(intent, 'POST', 'announcements', {
    text: 'Lunch',
    translations,
    audience,
  });
  const shown = day.view('public/{slug}').announcements.find(({ id }) => id === answer.id);
  ensure(
    same(shown?.translations, audience === 'everyone' ? translations : undefined),
    'The public has the wrong translations.',
  );
  if (day.chance(0.3)) await day.send({ kind: intent.kind }, 'DELETE', `announcements/${answer.id}`);
}

/** From the first desk, or from the second, which has not seen the last few steps. */
export function chooseLanguage(day: RandomDay) {
  const seen = day.pick(day.steps.slice(-5)).before.event.lastAction;
  const intent = { kind: 'language', desk: day.pick([undefined, { id: 'second', seen }]) };
  return day.pick([setPrintLanguage, setProjectorLanguage, announceTwice])(day, intent);
}
