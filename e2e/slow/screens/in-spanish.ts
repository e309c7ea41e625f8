// Looks again, in Spanish, at the screen that is showing.
import { expect, type Page } from '@playwright/test';
import { CATALOGS } from '@plunge/i18n/catalogs';

type Size = { width: number; height: number };

/** The runs of words in a compiled message. A placeholder is a list that starts with its name. */
function wordsOf(compiled: unknown, isPlaceholder = false): string[] {
  if (typeof compiled === 'string') return [compiled.trim()];
  if (Array.isArray(compiled))
    return compiled.slice(Number(isPlaceholder)).flatMap((node) => wordsOf(node, true));
  return Object.values(compiled ?? {}).flatMap((choice) => wordsOf(choice));
}

const wordsIn = (language: 'en' | 'es') => Object.values(CATALOGS[language]).flatMap((each) => wordsOf(each));
const SPANISH = wordsIn('es').join('\n');
const ENGLISH = [...new Set(wordsIn('en'))].filter(
  (words) => /[a-z]{3}/i.test(words) && !SPANISH.includes(words),
);
const PHRASES = ENGLISH.filter((words) => words.split(' ').length > 2);
const LABELS = new Set(ENGLISH);
/** What the specs type as a user's own names, which a catalog also has as a label or an example. */
const TYPED_NAME = /^((Owls|Foxes)( \d+)?|Team \d+|Organizer|Gym)$/;

function isEnglish(text: string) {
  if (TYPED_NAME.test(text)) return false;
  return LABELS.has(text.replace(/^[\d\s]+|[\d\s]+$/g, '')) || PHRASES.some((words) => text.includes(words));
}

/** All that a person can read or hear, but for what is marked as being in another language. */
function textsOn(page: Page) {
  return page.evaluate(() => {
    const { lang } = document.documentElement;
    const elements = [...document.body.querySelectorAll('*')].filter(
      (element) =>
        (element.closest('select') ?? element).checkVisibility() &&
        element.closest('[lang]')?.getAttribute('lang') === lang,
    );
    return elements
      .flatMap((element) => [
        ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
        ...['aria-label', 'title', 'alt', 'placeholder'].map((name) => element.getAttribute(name) ?? ''),
      ])
      .map((text) => text.replace(/\s+/g, ' ').trim())
      .filter(Boolean);
  });
}

/** Text that is cut off or runs out of its box, and labels that break inside a word. A user's own text may do either. */
function clippedOn(page: Page) {
  return page.evaluate(() =>
    [...document.body.querySelectorAll<HTMLElement>('*')].flatMap((element) => {
      const texts = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
      if (!texts.length || !element.checkVisibility() || element.closest('.screen-reader')) return [];
      const { overflowX, overflowY } = getComputedStyle(element);
      const isCut =
        element.clientWidth > 0 &&
        ((element.scrollWidth > element.clientWidth + 1 && overflowX !== 'auto') ||
          (element.scrollHeight > element.clientHeight + 2 && overflowY === 'hidden'));
      const isBroken = (texts as Text[]).some((node) =>
        [...node.data.matchAll(/\p{Script=Latin}{2,20}/gu)].some(({ index, 0: word }) => {
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
        }),
      );
      return isCut || isBroken ? [element.textContent.trim()] : [];
    }),
  );
}

/** As another tab would, so that it works under an open dialog too. */
export async function switchTo(page: Page, language: string) {
  await page.evaluate((chosen) => {
    localStorage.setItem('plunge.language', chosen);
    dispatchEvent(new StorageEvent('storage', { key: 'plunge.language' }));
  }, language);
  await expect(page.locator('html')).toHaveAttribute('lang', language);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** What is left in English, is clipped or makes the page scroll sideways, at each size. The page ends in English again. */
export async function faultsInSpanish(page: Page, sizes: Size[], savePicture: (size: Size) => Promise<void>) {
  const faults: string[] = [];
  const inEnglish = await textsOn(page);
  await switchTo(page, 'es');
  const inSpanish = await textsOn(page);
  for (const size of sizes) {
    await page.setViewportSize(size);
    await savePicture(size);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    if (width > size.width) faults.push(`At ${size.width} px the Spanish page is ${width} px wide`);
    for (const text of await clippedOn(page))
      if (!/(.)\1{9}/.test(text) && !inEnglish.includes(text))
        faults.push(`At ${size.width} px this is clipped: ${text}`);
  }
  await switchTo(page, 'en');
  return [
    ...faults,
    ...new Set(inSpanish.filter(isEnglish).map((text) => `Left in English: ${text}`)),
    ...[...inEnglish, ...inSpanish].filter((text) => /\[object |undefined|NaN/.test(text)),
  ];
}
