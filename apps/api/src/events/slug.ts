/** The name as it appears in a public link, made unique among those taken. */
export function slugFor(name: string, taken: ReadonlySet<string>): string {
  const letters = name
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();
  const stem =
    letters
      .match(/[a-z0-9]+/g)
      ?.join('-')
      .slice(0, 48)
      .replace(/-$/, '') ?? 'event';
  let slug = stem;
  for (let count = 2; taken.has(slug); count++) slug = `${stem}-${count}`;
  return slug;
}
