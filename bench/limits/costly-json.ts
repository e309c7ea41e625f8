// Request bodies and event files that unfold to far more than their size.
import { gunzipSync, gzipSync } from 'node:zlib';

const MB = 2 ** 20;

function repeated(start: string, item: string, end: string, megabytes: number) {
  const times = Math.floor((megabytes * MB - start.length - end.length) / (Buffer.byteLength(item) + 1));
  return start + `${item},`.repeat(times - 1) + item + end;
}

const many = <Item>(length: number, item: (index: number) => Item) =>
  Array.from({ length }, (_, index) => item(index));
const keys = (count: number) => Object.fromEntries(many(count, (index) => [index.toString(36) + 'k', 0]));
const badTeams = (name: unknown) =>
  JSON.stringify({
    name: 'A',
    teams: many(5000, () => ({ name: 'A', schools: many(50, () => name), players: many(50, () => name) })),
  });

/** By the route below /api/ that each is posted to. All must be refused. */
export const COSTLY_BODIES: [name: string, path: string, body: () => string][] = [
  ['5 MB', 'events', () => repeated('[', '0', ']', 5)],
  ['a million bad teams', 'events', () => repeated('{"name":"A","teams":[', '{}', ']}', 4)],
  ['500,000 names that are numbers', 'events', () => badTeams(0)],
  ['500,000 empty names', 'events', () => badTeams('')],
  ['400,000 unknown fields', 'events', () => JSON.stringify(keys(400_000))],
  ['2 million nested lists', 'events', () => '['.repeat(2_000_000) + ']'.repeat(2_000_000)],
  ['40,000 nested lists', 'events', () => '['.repeat(40_000) + ']'.repeat(40_000)],
  ['a name of 2 million accents', 'events', () => `{"name":"a${'\u0301\u0316'.repeat(1_000_000)}"}`],
  ['a sign-in of a million objects', 'access/sign-in', () => repeated('[', '{}', ']', 4)],
  ['an import of 7 million objects', 'imports', () => repeated('{"teams":[', '{}', ']}', 20)],
  ['an import with a name of 20 MB', 'imports', () => `{"name":"ā${'a '.repeat(10_000_000)}"}`],
];

const HEAD = '{"format":"plunge-console-event","version":1,"event":{},"tables":{"teams":[';
const packed = (text: string) => gzipSync(text, { level: 1 });

/** Each is made from a sound event file. */
export function costlyEventFiles(sound: Buffer): [name: string, bytes: () => Buffer, refusal?: RegExp][] {
  const edited = (edit: (tables) => void) => () => {
    const file = JSON.parse(String(gunzipSync(sound)));
    edit(file.tables);
    return packed(JSON.stringify(file));
  };
  const announced = (count: number, text: string) =>
    edited((tables) => {
      tables.announcements = many(count, (at) => ({ id: `n${count}-${at}`, text, audience: 'everyone', at }));
    });
  const filledWith = (item: string, megabytes: number) => () =>
    packed(repeated(HEAD, item, ']}}', megabytes));
  return [
    ['3 GB', () => Buffer.concat(Array(3000).fill(gzipSync(Buffer.alloc(MB)))), /100 MB/],
    ['100 MB of tiny objects', filledWith('{}', 100), /./],
    ['100 MB of numbers', filledWith('0.5', 100), /./],
    ['100 MB of text', filledWith(`"ā${'a'.repeat(9999)}"`, 100), /./],
    ['10 MB of tiny objects', filledWith('{}', 10), /./],
    ['1 MB of tiny objects', filledWith('{}', 1), /200,000/],
    ['50 MB of nested lists', () => packed(HEAD + '['.repeat(50 * MB)), /./],
    [
      '5,001 teams',
      edited((tables) => (tables.teams = many(5001, (at) => ({ ...tables.teams[0], id: `t${at}` })))),
      /5,000/,
    ],
    ...[5, 10, 20, 40, 90].map((size): [string, () => Buffer] => [
      `${size} MB of announcements`,
      announced(size * 2800, `ā${'a'.repeat(279)}`),
    ]),
  ];
}
