import { allOf, joined, msg, timeOfDay } from '@plunge/i18n';
import { rewriteTexts } from './message-texts';

it('rewrites each text, and no key, choice, separator or time zone', () => {
  const message = (name: string) =>
    joined([
      { ...msg('history.addedAward', { award: allOf([name, 3]) }), english: name },
      msg('standings.fewerWins', { tied: 'true' }),
      timeOfDay(0, 'America/Denver'),
    ]);
  expect(rewriteTexts(message('Denver'), () => '[name]')).toEqual(message('[name]'));
});
