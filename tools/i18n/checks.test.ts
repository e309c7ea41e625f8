import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { faultsOf, readCatalogs } from '../../libs/i18n/build/read-catalogs.js';
import { unloadedKeys } from './unloaded.js';
import { unmarkedIn } from './unmarked.js';

describe('a catalog', () => {
  const faults = (english: string, spanish?: string) =>
    faultsOf({ en: { 'x.key': english }, es: spanish === undefined ? {} : { 'x.key': spanish } });

  it.each([
    ['Save', undefined, 'is not translated'],
    ['Save', ' ', 'is not translated'],
    ['Round {number}', 'Ronda {numero}', 'has the placeholders (numero), not (number)'],
    ['Round {number}', 'Ronda', 'has the placeholders (), not (number)'],
    ['See <a>Help</a>', 'Vea la ayuda', 'has the placeholders (), not (<a>)'],
    ['<a>One</a> <b>two</b>', '<b>dos</b> <a>uno</a>', 'has the placeholders (<b>, <a>)'],
    ['{side, select, a {A} other {B}}', '{side, select, other {B}}', 'has the placeholders'],
    ['{n} left', '{n, plural, one {Queda #} other {Quedan #}}', 'counts by n'],
    ['Round {number}', 'Ronda {number', 'is not a valid message'],
  ])('is refused for %j and %j', (english, spanish, fault) => {
    expect(faults(english, spanish)).toEqual([expect.stringContaining(`es: x.key ${fault}`)]);
  });

  it('is refused for a key that English lacks', () => {
    expect(faultsOf({ en: {}, es: { 'x.key': 'Sobra' } })).toEqual([
      'es: x.key is not in the English catalog.',
    ]);
  });

  it('is refused if its name has a region', () => {
    const folder = mkdtempSync(join(tmpdir(), 'plunge-catalogs-'));
    mkdirSync(join(folder, 'pt-BR'));
    expect(() => readCatalogs(folder)).toThrow('such as pt and not pt-BR');
    rmSync(folder, { recursive: true });
  });

  it('may have plurals of its own', () => {
    expect(faults('{n, number} left', '{n, plural, one {Queda #} other {Quedan #}}')).toEqual([]);
  });
});

describe('text in the source', () => {
  it.each([
    ['a.html', '<p>bye</p>'],
    ['a.html', '@if (x) {} @else { <b>{{ count }} teams</b> }'],
    ['a.html', '@switch (x) { @case (1) { one } }'],
    ['a.html', '@for (x of y; track x) {} @empty { none }'],
    ['a.html', '<input placeholder="name" />'],
    ['a.html', '<pc-modal heading="Add teams" />'],
    ['a.html', `<p>{{ x ? 'Won' : t('x.lost') }}</p>`],
    ['a.html', `<p [title]="'Table ' + x"></p>`],
    ['a.html', `@let word = 'No teams';`],
    ['a.ts', "@Component({ template: '<p>Saved</p>' }) class A {}"],
    ['a.ts', "const label = 'Cancel';"],
    ['a.ts', 'const label = `${count} teams`;'],
    ['a.ts', "throw new Refusal('conflict', 'Publish the round first.');"],
    ['a.css', "p::after { content: 'new'; }"],
  ])('is found in %s: %s', (path, source) => {
    expect(unmarkedIn(path, source)).toHaveLength(1);
  });

  it.each([
    ['a.html', `<p class="row spread" (click)="go('paper-entry')">{{ t('x.key') }} · {{ 3 }}</p>`],
    ['a.ts', "throw new Error('This cannot happen.');"],
    ['a.ts', "// Not translated: SQL.\nconst query = 'select id from teams';"],
  ])('is not found in %s: %s', (path, source) => {
    expect(unmarkedIn(path, source)).toEqual([]);
  });
});

it('finds a key that a page uses but does not load', () => {
  const code = (page: string) => (page === 'monitor-page.ts' ? "t('common.cancel'), t('help.title')" : '');
  expect(unloadedKeys(code)).toEqual([expect.stringContaining('monitor-page.ts uses help.title')]);
});
