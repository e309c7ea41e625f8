// Sees the rules about imports refuse what they should, since one that checked nothing would pass unnoticed.
// Run it through Nx (`npm test -- lint`), which first works out the project graph that one of them needs.
import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';

const FORBIDDEN = [
  ['@nx/enforce-module-boundaries', 'libs/rules/src/probe.ts', "import '@plunge/tournament';"],
  ['plunge/no-folder-cycles', 'libs/event/src/queries/probe.ts', "import '../commands/act';"],
  ['no-restricted-imports', 'libs/event/src/probe.ts', "import 'node:crypto';"],
];

// These files do not exist, so they have no types.
const eslint = new ESLint({ overrideConfig: typescript.configs.disableTypeChecked });
for (const [rule, filePath, line] of FORBIDDEN) {
  const [{ messages }] = await eslint.lintText(`${line}\n`, { filePath });
  const refusal = messages.find(({ ruleId }) => ruleId === rule);
  console.log(refusal ? `${rule} works: ${refusal.message}` : `${rule} let ${filePath} have ${line}`);
  if (!refusal) process.exitCode = 1;
}
