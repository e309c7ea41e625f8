/** The name of this page on the static site, which has no server. At the console there is none. */
export function sitePage(): string | undefined {
  return document.documentElement.dataset['site'];
}
