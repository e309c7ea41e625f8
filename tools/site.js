// `npm run site`. The site is made of the console's own pages, so every build writes it.
import { resolve } from 'node:path';
import { ensureBuilt } from './launch/build.js';
import { ensureInstalled } from './launch/install.js';
import { launch } from './launch/launcher.js';

await launch(async () => {
  await ensureInstalled();
  await ensureBuilt();
  console.log(`The site is in ${resolve('dist/site')}`);
  console.log('Copy that folder to any static host. To work offline, its address must start with https://');
});
