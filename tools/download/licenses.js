import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The folder of the package that a file belongs to, if it belongs to one. */
export function packageOf(path) {
  return /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path.replaceAll('\\', '/'))?.[0];
}

/** The licenses and notices of the packages in these folders, as one text. */
export function licensesOf(folders) {
  return [...new Set(folders.map(licenseOf))].sort().join(`\n\n${'-'.repeat(80)}\n\n`);
}

function licenseOf(folder) {
  const read = (name) => readFileSync(join(folder, name), 'utf8').trim();
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const files = readdirSync(folder, { withFileTypes: true }).flatMap((file) =>
    file.isFile() ? file.name : [],
  );
  const texts = files.filter((file) => /licen[cs]e|^(copying|notice|copyright)/i.test(file)).map(read);
  // Some keep it at the end of their README.
  const [inReadme] = files
    .filter((file) => /^readme/i.test(file))
    .flatMap((file) => /^(#+ *licen[cs]e|licen[cs]e\r?\n[-=]+)[^]*/im.exec(read(file))?.[0] ?? []);
  const heading = `${name} ${version} (${license})${author ? `, by ${author.name ?? author}` : ''}`;
  return [heading, ...(texts.length > 0 ? texts : [inReadme ?? 'It comes with no license text.'])].join(
    '\n\n',
  );
}
