// Has the built program in the working folder store an event, and writes what it stored into the folder named.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium, expect, type Page } from '@playwright/test';
import { migrationHashes } from '../../apps/api/test/releases/kept-release';
import { ACCOUNTS, RENAMED, richEvent } from '../../apps/api/test/releases/rich-event';
import { placesOf, shownAt } from '../../apps/api/test/releases/shown';
import type { TestEvent } from '../../apps/api/test/support/test-event';
import { launchOptions, PHONE } from './browser';
import { expectReceived, startScoring, tap, wifiOf, won } from './monitor';
import { RunningConsole } from './running-console';

const files = new Map<string, string | Buffer>();
const readable = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;
const packed = (bytes: string | Buffer) => gzipSync(bytes, { level: 9 });

/** The desk has the start of the sheet, and only the phone has the rest. */
async function scoreOffline(page: Page, event: TestEvent) {
  const { id: matchId, tableId } = (await event.floor()).matches.filter(({ result }) => !result)[0];
  const { number } = (await event.desk()).tables.filter(({ id }) => id === tableId)[0];
  const { code, view } = await event.phone(number);
  const { teams } = (await view()).matches.filter(({ id }) => id === matchId)[0];
  const [a, b] = [teams.a.name, teams.b.name];
  const wifi = await wifiOf(page);
  await startScoring(page, `${server.origin}/m#${code}`);
  await wifi('off');
  await tap(page, `${a} called first`, /Washington 1$/, /Lincoln 16$/, /Polk 11$/, /Taft 27$/, 'Overrule');
  await tap(page, `${a} right`, `${b} took the trick`, won(b), /^Tie$/, won(a), won(a));
  await tap(page, 'Finish match', 'Submit the result', `${a} teamwork 5`, `${b} sportsmanship 4`);
  await expect(page.getByText('Saved on this phone')).toBeVisible();
  const [{ localStorage, indexedDB }] = (await page.context().storageState({ indexedDB: true })).origins;
  return { code, matchId, storage: { localStorage, indexedDB }, wifi };
}

async function keepServersFiles(event: TestEvent) {
  const { organizer, id, slug } = event;
  const shown = await shownAt(organizer, await placesOf(event));
  const atHome = await shownAt(organizer, ['/events', `/events/${id}/history`, `/events/${id}/organizers`]);
  const expected = { id, slug, accounts: ACCOUNTS, renamed: RENAMED, shown, atHome };
  const { name } = await organizer.ok('POST', 'backups');
  files.set('expected.json.gz', packed(JSON.stringify(expected)));
  files.set('backup.sqlite.gz', packed(await organizer.download(`backups/${name}/file`)));
  files.set('event.plunge', await organizer.download(`events/${id}/file`));
  files.set('openapi.json.gz', packed(await organizer.download('openapi.json')));
  await server.stop('SIGTERM');
  files.set('database.sqlite.gz', packed(readFileSync(join(server.dataFolder, 'plunge.sqlite'))));
  await server.start();
}

const server = new RunningConsole();
const browser = await chromium.launch(launchOptions);
try {
  await server.start();
  const event = await richEvent(await server.organizer());
  const page = await (await browser.newContext(PHONE)).newPage();
  const { wifi, matchId, ...phone } = await scoreOffline(page, event);
  await keepServersFiles(event);

  const sending = page.waitForRequest(/\/api\/table\/sheets\//);
  await wifi('on');
  const sent = (await sending).postDataJSON();
  await expectReceived(page);
  const { points } = (await event.floor()).matches.filter(({ id }) => id === matchId)[0].result ?? {};
  files.set('phone.json', readable({ ...phone, sent, points }));
  files.set('migrations.json', readable(migrationHashes()));
} finally {
  await browser.close();
  await server.dispose();
}

const [folder] = process.argv.slice(2);
mkdirSync(folder);
for (const [name, content] of files) writeFileSync(join(folder, name), content);
console.log(`Kept ${[...files.keys()].join(', ')} in ${folder}`);
