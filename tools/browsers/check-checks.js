// Sees the checks for old browsers refuse what they should, and no more.
import { deepStrictEqual } from 'node:assert';
import { resolve } from 'node:path';
import { Linter } from 'eslint';
import ts from 'typescript';
import typescript from 'typescript-eslint';
import { newerStyles } from './newer-styles.js';
import { noNewerBuiltIns } from './no-newer-built-ins.js';

const SCRIPT = `
  URL.canParse('/'); AbortSignal.any([]); document.body.checkVisibility(); document.body.showPopover();
  new Intl.Segmenter(); requestIdleCallback(() => {}); Object.groupBy([], String); new Set().union(new Set());
  [1].toSorted(); AbortSignal.timeout(1); ({ union: 1 }).union; if ('wakeLock' in navigator) navigator.wakeLock.request();`;
const STYLES = `
  @starting-style { a:has(b):popover-open { field-sizing: content; color: light-dark(red, blue); margin: 1rcap } }
  a:hover { display: grid; height: 1dvh; word-break: auto-phrase; }`;

const file = resolve('probe.ts');
const options = { lib: ['lib.esnext.d.ts', 'lib.dom.d.ts'], types: [] };
const host = ts.createCompilerHost(options, true);
host.readFile = (name) => (resolve(name) === file ? SCRIPT : ts.sys.readFile(name));
const programs = [ts.createProgram([file], options, host)];
const config = {
  files: ['*.ts'],
  languageOptions: { parser: typescript.parser, parserOptions: { programs } },
  plugins: { plunge: { rules: { probed: noNewerBuiltIns } } },
  rules: { 'plunge/probed': 'error' },
};

const refusals = [
  ...new Linter().verify(SCRIPT, config, file).map(({ message }) => message),
  ...newerStyles(STYLES),
];
deepStrictEqual(
  refusals.map((refusal) => refusal.split(' is missing')[0]),
  [
    ...[
      'canParse',
      'any',
      'checkVisibility',
      'showPopover',
      'Segmenter',
      'requestIdleCallback',
      'groupBy',
      'union',
    ],
    ...[
      'field-sizing',
      'field-sizing: content',
      'word-break: auto-phrase',
      'light-dark',
      'rcap',
      'popover-open',
      'starting-style',
    ],
  ],
);
console.log(`The checks for old browsers work: ${refusals[0]}`);
