// Turns the guides into the files that /help shows, so that they can be read with no internet.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';

/** The organizers' and hosts' guides, in the order of the README's tables. */
function listGuides() {
  const rows = readFileSync('README.md', 'utf8').matchAll(
    /^\| \[.*?]\((docs\/(organizers|hosts)\/.*?\.md)\)/gm,
  );
  return [...[...rows].map(([, path]) => path), 'docs/glossary.md'];
}

const nameOf = (path) => basename(path, '.md');

function render(path, folder, names) {
  const walkTokens = (token) => {
    if (!['link', 'image'].includes(token.type) || token.href.startsWith('https:')) return;
    const [file, anchor] = token.href.split('#');
    const target = file ? posix.join(posix.dirname(path), file) : path;
    if (token.type === 'image') {
      token.href = `guides/${basename(target)}`;
      cpSync(target, join(folder, basename(target)));
    } else if (names.includes(nameOf(target)))
      token.href = `help/${nameOf(target)}${anchor ? `#${anchor}` : ''}`;
    // The developers' docs and the source are not in the download, so a link to them is left as words.
    else token.type = 'text';
  };
  // A checkbox that cannot be checked would only puzzle a screen reader.
  const renderer = { checkbox: () => '<span class="box">☐</span> ' };
  const source = readFileSync(path, 'utf8');
  const html = new Marked(gfmHeadingId(), { walkTokens, renderer })
    .parse(source)
    // What may scroll sideways must take the keyboard.
    .replace(/<(pre|table)>/g, '<$1 tabindex="0">');
  return { title: /^# (.*)/m.exec(source)[1], html };
}

/** `docs/es/NAME.md` is the Spanish of the guide NAME, and so for any language that has a catalog. */
export function buildHelp(web) {
  const folder = join(web, 'guides');
  const guides = listGuides();
  const contents = guides.map((english) => {
    const name = nameOf(english);
    const titles = {};
    for (const language of readdirSync('libs/i18n/catalogs')) {
      const path = language === 'en' ? english : `docs/${language}/${name}.md`;
      if (!existsSync(path)) continue;
      const file = join(folder, `${name}.${language}.json`);
      mkdirSync(dirname(file), { recursive: true });
      const { title, html } = render(path, folder, guides.map(nameOf));
      writeFileSync(file, JSON.stringify(html));
      titles[language] = title;
    }
    return { name, titles };
  });
  writeFileSync(join(folder, 'contents.json'), JSON.stringify(contents));
}
