/** The site's address from what was typed or pasted, which may lack its scheme or name its home page's file. */
export function siteFromTyped(typed: string): string | null {
  const text = typed.trim().replace(/\/index\.html$/, '/');
  if (text === '') return null;
  return /^[a-z]+:\/\//i.test(text) ? text : `https://${text}`;
}
