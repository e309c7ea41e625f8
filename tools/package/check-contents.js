import { readdirSync, readFileSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { run, Stop } from '../launch/run.js';

const NAME = 'plunge-console';
const OFFERED =
  /^(package\.json|README\.md|LICENSE|docs\/openapi\.json|tools\/plunge\.js|dist\/(api|web)\/.+)$/;
const NOT_OFFERED = /\.(ts|map)$|\.(test|spec)\./;
const IMPORTED = /^(?:import .*?|\} from )"((?:@[\w-]+\/)?\w[\w.:-]*)[^"]*";$/gm;

/** The package in `home`'s node_modules is the program and nothing else, and names none of these folders. */
export async function checkContents(home, buildFolders) {
  const root = join(home, 'node_modules', NAME);
  const files = readdirSync(root, { recursive: true }).filter(
    (path) => !path.startsWith('node_modules') && statSync(join(root, path)).isFile(),
  );
  const { bin, dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const faults = [];
  if (Object.keys(bin).join() !== 'plunge') faults.push(`Its programs are ${Object.keys(bin)}.`);
  for (const path of files) {
    if (!OFFERED.test(path) || NOT_OFFERED.test(path)) faults.push(`It holds ${path}.`);
    const text = readFileSync(join(root, path), 'latin1');
    for (const folder of buildFolders)
      if (text.includes(`${folder}/`)) faults.push(`${path} names ${folder}.`);
    // The demo does not load every command, so it would miss a package that only a checkout has.
    for (const [, name] of path.startsWith('dist/api/') ? text.matchAll(IMPORTED) : [])
      if (!isBuiltin(name) && !dependencies[name])
        faults.push(`${path} needs ${name}, which is no dependency.`);
  }
  for (const name of [NAME, `${NAME}/dist/api/main.js`, `${NAME}/tools/plunge.js`]) {
    const script = ['--input-type=module', '-e', `import.meta.resolve('${name}')`];
    const { output } = await run([process.execPath, ...script], { cwd: home, capture: true });
    if (!output.includes('ERR_PACKAGE_PATH_NOT_EXPORTED')) faults.push(`${name} is not closed to imports.`);
  }
  if (faults.length > 0) throw new Stop(`The package is not as it should be.\n${faults.join('\n')}`);
  console.log(`Its ${files.length} files are the program alone, and none can be imported.`);
}
