import './jsdom-gaps';
import '@angular/compiler';
import { enableProdMode } from '@angular/core';
import { setupZonelessTestEnv } from 'jest-preset-angular/setup-env/zoneless';
import { bundleAt } from './bundles';
import { closePage, pageErrors } from './page';

// As in the built app. Angular's checks for development would render each change twice.
enableProdMode();
setupZonelessTestEnv();

beforeEach(() => {
  jest.useFakeTimers({
    now: Date.UTC(2026, 3, 18, 13),
    doNotFake: ['nextTick', 'queueMicrotask', 'performance'],
  });
  Object.assign(globalThis, {
    fetch: async (url: string) => bundleAt(url) ?? Promise.reject(new TypeError('There is no server.')),
    reportError: (error: unknown) => pageErrors.push(error),
    WebSocket: class extends EventTarget {
      static OPEN = 1;
      close() {}
    },
  });
});

afterEach(() => {
  closePage();
  jest.restoreAllMocks();
  localStorage.clear();
  sessionStorage.clear();
  expect(pageErrors.splice(0)).toEqual([]);
});
