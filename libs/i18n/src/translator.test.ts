import fc from 'fast-check';
import compile from 'icu-minify/compile';
import { allOf, anyOf, createTranslator, formatted, joined, messageOf, messagesOf, timeOfDay } from '.';
import { CATALOGS, english, TRANSLATORS, worded } from './catalogs';
import { msg } from './message';
import { preferredLanguage } from './preferred-language';

const { es } = TRANSLATORS;

function translatorOf(messages: Record<string, string>) {
  const catalog = Object.fromEntries(Object.entries(messages).map(([key, text]) => [key, compile(text)]));
  const faults: unknown[] = [];
  const t = createTranslator(
    () => ({ language: 'en', catalog }),
    (error) => faults.push(error),
  );
  return { t, faults };
}

it.each([
  [msg('common.teams', { count: 1 }), '1 team', '1 equipo'],
  [msg('common.teams', { count: 1200 }), '1,200 teams', '1,200 equipos'],
  [msg('common.ordinal', { place: 22 }), '22nd', '22.º'],
  [msg('common.ordinal', { place: 113 }), '113th', '113.º'],
  [allOf(['Owls', 'Foxes', 'Iguanas']), 'Owls, Foxes, and Iguanas', 'Owls, Foxes e Iguanas'],
  [allOf([1, 2, 3, 4, 5], 3), '1, 2, and 3 more', '1, 2 y 3 más'],
  [anyOf([5, 10]), '5 or 10', '5 o 10'],
  [formatted(1234.5), '1,234.5', '1,234.5'],
  [joined([msg('common.round', { number: 2 }), 'Junior'], ' · '), 'Round 2 · Junior', 'Ronda 2 · Junior'],
  [msg('common.table', { number: [3, 4] }), 'Table 3 and 4', 'Mesa 3 y 4'],
])('says %j in both languages, also once it has been stored', (message, inEnglish, inSpanish) => {
  const stored = JSON.parse(JSON.stringify(message));
  expect([english(stored), es(stored)]).toEqual([inEnglish, inSpanish]);
});

it("gives a time in the event's time zone", () => {
  const time = timeOfDay(Date.UTC(2026, 3, 18, 22, 30), 'America/New_York');
  expect(english(time)).toMatch(/^6:30\sPM$/);
  expect(es(time)).toMatch(/^6:30\sp\.\s?m\.$/);
});

it("keeps a user's text as it is, whatever it holds", () => {
  const { t } = translatorOf({ 'x.won': 'See <a>{team}</a> and <b>{team}</b>' });
  const syntax = fc.constantFrom('<a>', '</b>', '{team}', "'", '#', 'common.teams', '$&');
  const text = fc.array(fc.oneof(syntax, fc.string()), { minLength: 1 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, (team) => {
      expect(t.parts({ key: 'x.won', values: { team } })).toEqual(['See ', team, ' and ', team, '']);
    }),
    { seed: 1 },
  );
});

describe('a field with a message beside it', () => {
  it('is English for the API, and any language for a page', () => {
    const round = worded('name', msg('common.round', { number: 3 }));
    expect([round.name, es.field(round, 'name')]).toEqual(['Round 3', 'Ronda 3']);
    const notes = worded('notes', [msg('common.teams', { count: 2 })]);
    expect([notes.notes, messagesOf(notes, 'notes').map((each) => es(each))]).toEqual([
      ['2 teams'],
      ['2 equipos'],
    ]);
  });

  it.each([
    ['there is no message', undefined],
    ['its key is gone', { key: 'gone.away' }],
    ['its key is a name that every object has', { key: 'constructor' }],
    ['a value is missing', { key: 'common.round' }],
    ['a message inside it is gone', { key: 'common.round', values: { number: { key: 'gone.away' } } }],
    ['its time zone is unknown', timeOfDay(0, 'Nowhere/Land')],
  ])('shows the English if %s', (_, nameMessage) => {
    const name = messageOf({ name: 'As stored', nameMessage }, 'name');
    expect(es(name)).toBe('As stored');
    expect(es('common.versus', { one: name, other: 'Owls' })).toBe('As stored contra Owls');
  });

  it('never throws, whatever was stored', () => {
    const key = fc.constantFrom('common.teams', 'common.round', 'intl.join', 'intl.list', 'intl.date');
    const values = fc.dictionary(fc.constantFrom('count', 'number', 'items', 'type', 'at'), fc.jsonValue());
    fc.assert(
      fc.property(fc.oneof(fc.jsonValue(), fc.record({ key, values })), (nameMessage) => {
        expect(es.field({ name: 'As stored', nameMessage }, 'name')).toEqual(expect.any(String));
      }),
      { seed: 2, numRuns: 500 },
    );
  });
});

it('reports a message that it lacks, and shows the key', () => {
  const { t, faults } = translatorOf({});
  expect([t('common.cancel'), faults.length]).toEqual(['common.cancel', 1]);
});

it('follows a change of language', () => {
  let language: 'en' | 'es' = 'en';
  const t = createTranslator(() => ({ language, catalog: CATALOGS[language] }), jest.fn());
  expect(t('common.cancel')).toBe('Cancel');
  language = 'es';
  expect(t('common.cancel')).toBe('Cancelar');
});

it.each([
  [['es-MX', 'en'], 'es'],
  [['ES'], 'es'],
  [['fr-FR', 'es-419', 'en'], 'es'],
  [[null, 'en-GB', 'es'], 'en'],
  [['est', 'fr'], 'en'],
  [[], 'en'],
])('takes %j to mean %s', (tags, language) => {
  expect(preferredLanguage(tags)).toBe(language);
});
