// Renders a page, and reads and works it as a person would: by role, label and text.
import { ErrorHandler, type EnvironmentProviders, type Provider, type Type } from '@angular/core';
import { PlatformLocation, BrowserPlatformLocation } from '@angular/common';
import { TestBed } from '@angular/core/testing';
import { Router } from '@angular/router';
import { fireEvent, queryAllByRole } from '@testing-library/dom';
import { bundlesOf, startLanguage } from '../../src/app/ui/language';
import { isHidden } from './jsdom-gaps';

export type Name = string | RegExp;

interface Area {
  page: Type<unknown>;
  providers?: (EnvironmentProviders | Provider)[];
}

/** A test fails if anything is left here at its end. */
export const pageErrors: unknown[] = [];

let opened: Area;

/** Lets fake time pass. By default it is long enough for a pause in typing, a request and its snapshot. */
export const wait = (ms = 500) => jest.advanceTimersByTimeAsync(ms);

/** Loads a component at an address, in place of the page that was open. Only the browser's storage lasts. */
export async function open(area: Area, address = '/') {
  closePage();
  opened = area;
  history.replaceState(null, '', address);
  await startLanguage(...bundlesOf(location.pathname.split('/')[1]));
  TestBed.configureTestingModule({
    providers: [
      { provide: ErrorHandler, useValue: { handleError: (error: unknown) => pageErrors.push(error) } },
      { provide: PlatformLocation, useClass: BrowserPlatformLocation },
      area.providers ?? [],
    ],
  });
  TestBed.createComponent(area.page);
  if (address.startsWith('/desk')) TestBed.inject(Router).initialNavigation();
  await wait();
}

export const reload = () => open(opened, location.pathname + location.search + location.hash);

export function closePage() {
  dispatchEvent(new Event('pagehide'));
  TestBed.resetTestingModule();
  // Clearing the timers also sets the clock back to its start.
  const now = Date.now();
  jest.clearAllTimers();
  jest.setSystemTime(now);
}

/** The text that is shown, of the whole page or of a part. */
export function text(part: Element | null = document.body) {
  const read = (node: Node): string =>
    node instanceof Text
      ? node.data
      : node instanceof Element && !isHidden(node)
        ? [...node.childNodes].map(read).join('')
        : '';
  if (!part) throw new Error('That part is not on the page.');
  return read(part).replace(/\s+/g, ' ').trim();
}

export const texts = (parts: string | Element[]) =>
  (typeof parts === 'string' ? [...document.querySelectorAll(parts)] : parts).map((part) => text(part));

/** An open dialog puts the rest of the page out of reach. */
const inReach = () => document.querySelector<HTMLElement>('dialog[open]') ?? document.body;

const matches = (name: Name, words: string) =>
  typeof name === 'string' ? words.includes(name) : name.test(words);

/** The elements of a role that have this whole name or, failing that, have it in their names. */
export function all(role: string, name: Name = '', within = inReach()) {
  const exact: Element[] = [];
  const found = queryAllByRole(within, role, {
    name: (spoken, element) => {
      if (name && spoken === name) exact.push(element);
      return matches(name, spoken);
    },
  });
  const whole = found.filter((element) => exact.includes(element));
  return whole.length > 0 ? whole : found;
}

function first<Found>(found: Found[], what: string) {
  if (found.length === 0) throw new Error(`There is no ${what} in: ${text(inReach())}`);
  return found[0];
}

export const find = (role: string, name: Name = '', within?: HTMLElement) =>
  first(all(role, name, within), `${role} "${name}"`);

export const button = (name: Name, within?: HTMLElement) => find('button', name, within) as HTMLButtonElement;

/** An input, a list or a text area, by its label. */
export function field(label: Name, within = inReach()) {
  const roles = ['textbox', 'spinbutton', 'combobox', 'searchbox', 'radio', 'checkbox'];
  for (const role of roles) for (const found of all(role, label, within)) return found as HTMLInputElement;
  return first<HTMLInputElement>([], `field "${label}"`);
}

/** What the page's alerts say. */
export const alerts = () => texts(all('alert')).join(' ');

export async function click(control: HTMLElement) {
  if (control.matches(':disabled')) throw new Error(`"${text(control)}" is disabled.`);
  control.focus();
  control.click();
  await wait();
}

/** Taps buttons one after another. */
export async function tap(...names: Name[]) {
  for (const name of names) await click(button(name));
}

export const follow = (name: Name, within?: HTMLElement) => click(find('link', name, within));

export const check = (label: Name, within?: HTMLElement) => click(field(label, within));

export function unfold(summary: string) {
  const summaries = [...inReach().querySelectorAll('summary')].filter((each) => text(each).includes(summary));
  return click(first(summaries, `summary "${summary}"`));
}

/** Replaces a field's text, and stays in the field. */
export async function fill(label: Name, value: string) {
  const input = field(label);
  input.focus();
  fireEvent.input(input, { target: { value } });
  await wait();
}

/** Picks from a list, by an option's text or its place. */
export async function choose(label: Name, option: string | number, within?: HTMLElement) {
  const list = find('combobox', label, within) as HTMLSelectElement;
  const options = [...list.options].filter((each, place) => place === option || text(each) === option);
  first(options, `option "${option}"`).selected = true;
  fireEvent.input(list);
  fireEvent.change(list);
  await wait();
}

/** Does what the Enter key does in the field that has the focus. */
export async function pressEnter() {
  const input = document.activeElement as HTMLInputElement;
  if (fireEvent.keyDown(input, { key: 'Enter' })) {
    fireEvent.change(input);
    input.form?.requestSubmit();
  }
  await wait();
}
