// Reads a folder of catalogs, and checks each against the English one.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

const TAGS = ['a', 'b'];

/** Each language's messages by key, English first. A key is its file's name, a dot, and its name in that file. */
export function readCatalogs(folder) {
  const others = readdirSync(folder).filter((name) => name !== 'en' && !name.startsWith('.'));
  // A page adds the region US to the tag, and matches a browser's language whatever its region or script.
  const misnamed = others.find((name) => !/^[a-z]{2,3}$/.test(name));
  if (misnamed)
    throw new Error(
      `${join(folder, misnamed)} must be named for a language alone, such as pt and not pt-BR.`,
    );
  return Object.fromEntries(
    ['en', ...others.sort()].map((language) => [language, readCatalog(join(folder, language))]),
  );
}

function readCatalog(folder) {
  const files = readdirSync(folder).filter((name) => name.endsWith('.json'));
  return Object.fromEntries(
    files.sort().flatMap((file) => {
      const part = basename(file, '.json');
      return Object.entries(readJson(join(folder, file))).map(([name, text]) => [`${part}.${name}`, text]);
    }),
  );
}

function readJson(path) {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch (error) {
    throw new Error(`${path} cannot be read: ${error.message}`);
  }
}

/** A message's placeholders, each with the kind of value that it takes, and the choices of each `select`. */
export function placeholdersOf(text) {
  const kinds = new Map();
  const choices = new Set();
  const visit = ({ type, value, options = {}, children = [] }) => {
    if (type === TYPE.date || type === TYPE.time) throw new Error('a date must be given by dated()');
    if (type === TYPE.tag && !TAGS.includes(value)) throw new Error('the only tags are <a> and <b>');
    if (type === TYPE.number || type === TYPE.plural) kinds.set(value, 'number');
    else if (type === TYPE.select) kinds.set(value, 'string | number | boolean');
    else if (type === TYPE.argument && !kinds.has(value)) kinds.set(value, 'Value');
    if (type === TYPE.select) for (const name of Object.keys(options)) choices.add(`${value}=${name}`);
    [...children, ...Object.values(options).flatMap((option) => option.value)].forEach(visit);
  };
  const nodes = parse(text);
  nodes.forEach(visit);
  const tags = tagsOf(nodes);
  if (tags.some((tag) => kinds.has(tag))) throw new Error('a tag and a placeholder have one name');
  return { kinds, choices: [...choices].sort(), tags };
}

/** A page places the tagged words by their order, so it must be the same whatever the values are. */
function tagsOf(nodes) {
  return nodes.flatMap(({ type, value, options = {}, children }) => {
    if (type === TYPE.tag && tagsOf(children).length > 0) throw new Error('a tag is inside a tag');
    if (type === TYPE.tag) return [value];
    const [first = [], ...rest] = Object.values(options).map((option) => tagsOf(option.value));
    if (rest.some((tags) => tags.join() !== first.join())) throw new Error('its choices have different tags');
    return first;
  });
}

/** What is wrong with the catalogs, a sentence each. */
export function faultsOf(catalogs) {
  return Object.entries(catalogs).flatMap(([language, catalog]) =>
    Object.keys({ ...catalogs.en, ...catalog }).flatMap((key) => {
      const fault = faultOf(catalog[key], catalogs.en[key]);
      return fault ? [`${language}: ${key} ${fault}.`] : [];
    }),
  );
}

function faultOf(text, english) {
  if (english === undefined) return 'is not in the English catalog';
  if (typeof text !== 'string' || text.trim() === '') return 'is not translated';
  let own, wanted;
  try {
    [own, wanted] = [text, english].map(placeholdersOf);
  } catch (error) {
    return `is not a valid message (${error.message})`;
  }
  const shape = ({ kinds, choices, tags }) =>
    [...[...kinds.keys()].sort(), ...choices, ...tags.map((tag) => `<${tag}>`)].join(', ');
  if (shape(own) !== shape(wanted)) return `has the placeholders (${shape(own)}), not (${shape(wanted)})`;
  const counted = [...own.kinds].find(([name, kind]) => kind === 'number' && wanted.kinds.get(name) !== kind);
  return counted && `counts by ${counted[0]}, so the English must have {${counted[0]}, number} or a plural`;
}
