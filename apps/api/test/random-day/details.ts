// What the event says about itself: its date, its texts and its logo.
import { JPEG, LOGO, SVG } from '@plunge/event/testing/pictures';
import type { RandomDay } from './day';
import { ensure, same, type Intent } from './step';

async function describeEvent(day: RandomDay, intent: Intent) {
  const field = day.pick(['date', 'place', 'contact', 'description']);
  const value = field === 'date' ? day.pick(['2055-03-13', '2055-11-07']) : `Text ${day.nextNumber()}`;
  const { status } = await day.send(intent, 'PATCH', '', { [field]: value });
  ensure(
    status >= 300 || day.view('public/{slug}').details[field] === value,
    `The public lacks the ${field}.`,
  );
}

function changeLogo(day: RandomDay, intent: Intent) {
  const bytes = day.pick([LOGO, JPEG, SVG, undefined]);
  return day.send(intent, bytes ? 'PUT' : 'DELETE', 'logo', bytes);
}

/** From the first desk, or from the second. Whatever has been undone or restored, the files go with what the page says. */
export async function changeDetails(day: RandomDay) {
  const seen = day.pick(day.steps.slice(-5)).before.event.lastAction;
  const intent = { kind: 'details', desk: day.pick([undefined, { id: 'second', seen }]) };
  await day.pick([describeEvent, changeLogo])(day, intent);
  const { date, logoId } = day.view('public/{slug}').details;
  const isServed = async (path: string) =>
    (await day.server.stranger().send('GET', `public/events/${day.facts.event.slug}/${path}`)).status === 200;
  ensure(
    same([await isServed('calendar.ics'), await isServed(`logos/${logoId}`)], [!!date, !!logoId]),
    'The calendar file or the logo is not as the public page says.',
  );
}
