// The organizer's laptop, for tests of /desk.
import type { Page } from '@playwright/test';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

/** Follows a link in the desk's top row, or in the second row of the section that is named. */
export const goTo = (page: Page, name: string, row = 'Desk') =>
  page.getByRole('navigation', { name: row }).getByRole('link', { name }).click();

export const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });

export const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
