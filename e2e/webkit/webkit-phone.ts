// Playwright drives only its own build of WebKit, so the system's is driven over WebDriver.
import { spawn, type ChildProcess } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { freePort } from '../../tools/launch/free-port.js';
import { PHONE } from '../testing/browser';

/** Runs in the page. A control's name is its label or its text. */
function controlNamed(pattern: string) {
  const controls = (document.querySelector('dialog[open]') ?? document).querySelectorAll<HTMLElement>(
    'button:enabled, a, summary, label',
  );
  const textOf = (node: Node): string => {
    if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
    if (node.getAttribute('aria-hidden') === 'true') return '';
    return node.getAttribute('aria-label') ?? [...node.childNodes].map(textOf).join(' ');
  };
  const found = [...controls].find(
    (control) =>
      control.offsetWidth > 0 && new RegExp(pattern).test(textOf(control).replace(/\s+/g, ' ').trim()),
  );
  // The driver would scroll it only as far as the edge, where the bottom bar covers it.
  found?.scrollIntoView({ block: 'center', behavior: 'instant' });
  return found;
}

export class WebKitPhone {
  private driver?: ChildProcess;
  private address = '';

  async start(proxy: string) {
    const port = await freePort();
    this.driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { stdio: 'ignore' });
    this.address = `http://127.0.0.1:${port}`;
    await expect(() => this.command('GET', 'status')).toPass({ timeout: 15_000 });
    const capabilities = { alwaysMatch: { proxy: { proxyType: 'manual', httpProxy: proxy } } };
    this.address += `/session/${(await this.command('POST', 'session', { capabilities })).sessionId}`;
    await this.command('POST', 'window/rect', { ...PHONE.viewport, height: 900 });
  }

  async stop() {
    await fetch(this.address, { method: 'DELETE' }).catch(() => undefined);
    this.driver?.kill();
  }

  async goto(url: string) {
    await this.command('POST', 'url', { url });
    await this.collectErrors();
  }

  async reload() {
    await this.expectNoErrors();
    await this.command('POST', 'refresh', {});
    await this.collectErrors();
  }

  evaluate<Args extends unknown[], Result>(
    script: (...args: Args) => Result,
    ...args: Args
  ): Promise<Result> {
    return this.command('POST', 'execute/sync', { script: `return (${script})(...arguments)`, args });
  }

  /** Clicks each control, by a pattern for its name, as soon as it can be clicked. */
  async tap(...names: string[]) {
    for (const name of names)
      await expect(async () => {
        const control = await this.evaluate(controlNamed, name);
        expect(control, `a control named ${name}`).toBeTruthy();
        await this.command('POST', `element/${Object.values(control)[0]}/click`, {});
      }).toPass({ timeout: 15_000 });
  }

  async type(selector: string, text: string) {
    const field = await this.command('POST', 'element', { using: 'css selector', value: selector });
    await this.command('POST', `element/${Object.values(field)[0]}/value`, { text });
  }

  /** Waits for text to be shown, in the whole page or in the elements that a selector finds. */
  expectText(text: string | RegExp, selector = 'body') {
    const shown = (within: string) =>
      [...document.querySelectorAll<HTMLElement>(within)]
        .map(({ innerText }) => innerText)
        .join(' ')
        .replace(/\s+/g, ' ');
    return expect.poll(() => this.evaluate(shown, selector)).toMatch(text);
  }

  /** Fails if the page scrolls sideways. With PLUNGE_SCREENSHOTS, it also saves a picture. */
  async checkScreen(name: string) {
    const folder = process.env['PLUNGE_SCREENSHOTS'];
    if (folder) {
      await this.evaluate(
        () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
      );
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, `webkit-${name}.png`), await this.command('GET', 'screenshot'), 'base64');
    }
    expect(
      await this.evaluate(() => document.documentElement.scrollWidth - innerWidth),
      name,
    ).toBeLessThanOrEqual(0);
  }

  async expectNoErrors() {
    expect(await this.evaluate(() => Reflect.get(window, 'errors'))).toEqual([]);
  }

  private collectErrors() {
    return this.evaluate(() => {
      const errors: string[] = [];
      Object.assign(window, { errors });
      // Angular reports here both what a component throws and what nothing catches.
      console.error = (...parts) => errors.push(parts.join(' '));
    });
  }

  private async command(method: string, path: string, body?: object) {
    const response = await fetch(`${this.address}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver's ${path} failed: ${value.error}. ${value.message}`);
    return value;
  }
}
