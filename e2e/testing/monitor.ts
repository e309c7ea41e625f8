// A monitor's phone, for tests of /m.
import { expect, type Page } from '@playwright/test';
import type { RunningConsole } from './running-console';

/** An event with its first round out, and the names and link of table 1. */
export async function firstTable(server: RunningConsole, teams = ['Owls', 'Foxes'], format?: object) {
  const event = await server.event(teams);
  const [division] = (await event.desk()).divisions;
  await event.ok('PATCH', `stages/${division.stages[0].id}`, { plannedRounds: 2 });
  if (format)
    await event.ok('PATCH', `divisions/${division.id}`, { format: { ...division.format, ...format } });
  await event.publish();
  const table = await event.phone(1);
  const [{ id, teams: seated }] = (await table.view()).matches;
  return {
    event,
    table,
    link: `${server.origin}/m#${table.code}`,
    a: seated.a.name,
    b: seated.b.name,
    atDesk: async () => (await event.floor()).matches.find((match) => match.id === id),
    stored: async () => (await event.ok('GET', `matches/${id}/sheets`)).sheets,
  };
}

/** A string matches from the start of a word, so that "More" never finds the key for Fillmore. */
export function button(page: Page, name: string | RegExp) {
  const fromWord = (words: string) =>
    new RegExp(`(?<![a-z])${words.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}`, 'i');
  return page.getByRole('button', { name: typeof name === 'string' ? fromWord(name) : name });
}

export async function tap(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).click();
}

export const won = (team: string) => `${team} won the game`;

export async function startScoring(page: Page, link: string) {
  await page.goto(link);
  await tap(page, 'Yes, start scoring');
  await expectReceived(page);
}

/** As they stand on the screen, left to right. */
export function expectScore(page: Page, left: number, right: number) {
  return expect(page.locator('pc-score-board .points, pc-match-result .points')).toHaveText([
    `${left}`,
    `${right}`,
  ]);
}

export function expectReceived(page: Page) {
  return expect(page.getByText('Received at the desk', { exact: true })).toBeVisible();
}

/** Puts the page's network on a switch. Going offline alone would only stall an open socket. */
export async function wifiOf(page: Page) {
  let on = true;
  const sockets: { close(): Promise<void> }[] = [];
  await page.routeWebSocket(/\/api\/live/, (socket) => {
    if (on) sockets.push(socket, socket.connectToServer());
    else void socket.close();
  });
  return async (state: 'on' | 'off') => {
    on = state === 'on';
    await page.context().setOffline(!on);
    if (!on) await Promise.all(sockets.splice(0).map((socket) => socket.close()));
  };
}

/** The result code is fetched behind the first screen. In mid-match, this waits until the page has it. */
export async function expectCodesFetched(page: Page) {
  await tap(page, 'More', 'Cannot reach the desk?');
  await expect(page.getByText('a code for the desk to scan appears here')).toBeVisible();
  await tap(page, 'Close');
}
