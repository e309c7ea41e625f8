import { TOPIC_NAMES } from '@plunge/event';
import type { Message } from '@plunge/i18n';
import { english, TRANSLATORS } from '@plunge/i18n/catalogs';
import type { RandomDay } from '../day';
import { ensure, type Step } from '../step';

/** A stand-in would hide a message that cannot be given. */
function withoutStandIns(message: Message): Message {
  return JSON.parse(JSON.stringify(message, (field, value) => (field === 'english' ? undefined : value)));
}

function checkPair(text: string, given: Message) {
  const message = withoutStandIns(given);
  for (const translate of Object.values(TRANSLATORS))
    ensure(!/undefined|\[object|NaN/.test(translate(message)), `A value is missing: ${translate(message)}`);
  ensure(english(message) === text, `"${text}" has the message "${english(message)}".`);
}

/** Whether it is made of catalog messages, and not of English passed through as it is. */
function hasKey(message): boolean {
  return message?.key === 'intl.join' ? message.values.items.every(hasKey) : typeof message?.key === 'string';
}

/** Each `xMessage` against its `x`. A table's `goesOnToMessage` has its English on the rows. */
function checkPairs(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const [field, inner] of Object.entries<Message>(value)) {
    if (!field.endsWith('Message')) checkPairs(inner);
    else if (Array.isArray(inner))
      inner.forEach((each, index) => checkPair(value[field.slice(0, -7)][index], each));
    else if (inner)
      checkPair(field === 'goesOnToMessage' ? english(inner) : value[field.slice(0, -7)], inner);
  }
}

function snapshots(day: RandomDay) {
  const { divisions, rounds, tables, teams } = day.facts;
  const params = {
    divisionId: divisions.all[day.steps.length % divisions.all.length].id,
    roundId: rounds.all.at(-1)?.id,
    code: tables.all[0]?.code,
    teamId: teams.all[0]?.id,
  };
  return TOPIC_NAMES.filter((name) =>
    (name.match(/(?<=\{)\w+/g) ?? []).every(
      (param) => param === 'eventId' || param === 'slug' || params[param],
    ),
  ).map((name) => day.view(name, params));
}

/** Every refusal, History line and field that the console wrote can be read in every language, and says the same as its English. */
export async function everyLanguage({ status, answer, before, after }: Step, day: RandomDay) {
  if (status >= 400) {
    ensure(hasKey(answer), `A refusal has no key: ${answer.message}`);
    checkPair(answer.message, { key: answer.key, values: answer.values });
  } else checkPairs(answer);
  if (before === after) return;
  checkPairs(snapshots(day));
  if (before.event.lastAction === after.event.lastAction) return;
  const { actions } = await day.event.ok('GET', 'history?limit=2');
  for (const { summary, summaryMessage, obstacle, obstacleMessage } of actions) {
    ensure(hasKey(summaryMessage), `A line of History has no key: ${summary}`);
    ensure(!obstacle || hasKey(obstacleMessage), `An obstacle has no key: ${obstacle}`);
  }
  checkPairs(actions);
}
