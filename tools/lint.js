// Run this through Nx (`npm test -- lint`), which first works out the project graph.
import { ESLint } from 'eslint';

const BOUNDARIES = '@nx/enforce-module-boundaries';
const eslint = new ESLint();

// Without the graph that rule passes everything, so first see it refuse a forbidden import.
const [probe] = await eslint.lintText("import '@plunge/tournament';\n", {
  filePath: 'libs/rules/src/probe.test.ts',
});
if (!probe.messages.some(({ ruleId }) => ruleId === BOUNDARIES)) {
  console.error(`${BOUNDARIES} let libs/rules import libs/tournament, so it is not checking anything.`);
  process.exit(1);
}

const results = await eslint.lintFiles(process.argv.length > 2 ? process.argv.slice(2) : '.');
const report = await (await eslint.loadFormatter()).format(results);
console.log(report || `No problems in ${results.length} files.`);
if (report) process.exitCode = 1;
