// An ESLint rule. Among the files and folders of any one folder, no import may lead from a folder back to itself.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';

/** Tests may import whatever they need. */
const TEST = /\.test\.ts$|[\\/]testing[\\/]/;

const graphs = new Map();

/** The file or folder directly inside `folder` that holds this path. */
function entryOf(folder, path) {
  const [first, ...rest] = relative(folder, path).split(sep);
  return rest.length > 0 ? `${first}/` : first.replace(/\.ts$/, '');
}

/** For each entry of a folder, the other entries that it imports. */
function graphOf(folder) {
  if (graphs.has(folder)) return graphs.get(folder);
  const graph = new Map();
  for (const name of readdirSync(folder, { recursive: true })) {
    const file = join(folder, name);
    if (!file.endsWith('.ts') || TEST.test(file)) continue;
    const from = entryOf(folder, file);
    for (const { fileName } of ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles) {
      if (!fileName.startsWith('.')) continue;
      graph.set(from, (graph.get(from) ?? new Set()).add(entryOf(folder, join(dirname(file), fileName))));
    }
  }
  graphs.set(folder, graph);
  return graph;
}

/** The shortest chain of imports from one entry to another, if there is one. */
function chain(graph, from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [entry, soFar] of chains)
    for (const next of graph.get(entry) ?? []) if (!chains.has(next)) chains.set(next, [...soFar, next]);
  return chains.get(to);
}

export const noFolderCycles = {
  meta: { type: 'problem', messages: { cycle: 'This import closes a cycle between folders: {{cycle}}.' } },
  create(context) {
    if (TEST.test(context.filename)) return {};
    function check(node) {
      const path = node.source?.value;
      if (!path?.startsWith('.')) return;
      const target = join(dirname(context.filename), path);
      let folder = dirname(context.filename);
      // The migrations are outside every project.
      if (!target.includes(`${sep}src${sep}`)) return;
      while (!target.startsWith(folder + sep)) folder = dirname(folder);
      const [from, to] = [entryOf(folder, context.filename), entryOf(folder, target)];
      if (!from.endsWith('/') && !to.endsWith('/')) return;
      const back = chain(graphOf(folder), to, from);
      if (back) context.report({ node, messageId: 'cycle', data: { cycle: [from, ...back].join(' → ') } });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
