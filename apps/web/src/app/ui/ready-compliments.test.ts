import { TRANSLATORS } from '@plunge/i18n/catalogs';
import { READY_COMPLIMENTS, shownCompliment, storedCompliment } from './ready-compliments';

it("shows the ready-made sentences in the reader's language, and leaves what was typed", () => {
  const stored = 'Go, Owls! You never gave up. You really know your history!';
  expect(shownCompliment(stored, TRANSLATORS.en)).toBe(stored);
  expect(shownCompliment(stored, TRANSLATORS.es)).toBe(
    'Go, Owls! Nunca se rindieron. ¡Saben mucho de historia!',
  );
});

it.each(Object.entries(TRANSLATORS))('stores the same text from %s', (_, t) => {
  const all = READY_COMPLIMENTS.join(' ');
  expect(storedCompliment(shownCompliment(all, t), t)).toBe(all);
});
