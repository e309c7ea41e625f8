// Fails the web app's build on CSS that an oldest browser lacks, in a style sheet or in a component's `styles`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newerStyles } from './newer-styles.js';

const FOLDER = 'apps/web/src';

for (const name of readdirSync(FOLDER, { recursive: true }).filter((each) => /\.(css|ts)$/.test(each))) {
  const path = join(FOLDER, name);
  const text = readFileSync(path, 'utf8');
  const styles = name.endsWith('.css') ? text : (text.match(/(?<=\bstyles: `)[^`]*/g) ?? []).join('\n');
  for (const fault of newerStyles(styles)) {
    console.error(
      `${path}: ${fault} If the page works without it, list it in tools/browsers/newer-styles.js.`,
    );
    process.exitCode = 1;
  }
}
