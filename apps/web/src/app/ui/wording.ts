/** "1 team", "1,200 teams". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? one : many}`;
}

/** "3, 5, and 8", or with a long list its start and how many more. */
export function listed(items: readonly (string | number)[], most = 8): string {
  const words = items.map(String);
  const shown =
    words.length > most ? [...words.slice(0, most - 1), `${words.length - most + 1} more`] : words;
  return new Intl.ListFormat('en-US').format(shown);
}
