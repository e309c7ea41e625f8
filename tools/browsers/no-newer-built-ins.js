// A lint rule. The build rewrites newer syntax, but nothing supplies a built-in that a browser lacks.
import { browsersWithout, compatData } from './support.js';

let known;

/** Each global, class and namespace by its name, and every name that some oldest browser lacks on any of them. */
function builtIns() {
  if (known) return known;
  const { api, javascript } = compatData();
  const owners = { ...javascript.builtins.Intl, ...api, ...javascript.builtins };
  const suspects = new Set();
  for (const members of [owners, ...Object.values(owners)])
    for (const [name, feature] of Object.entries(members))
      if (browsersWithout(feature)) suspects.add(name.replace(/_static$/, ''));
  return (known = { owners, suspects });
}

/** TypeScript declares many members on a mixin such as ParentNode, which the data files under each class that has it. */
function namesOf(type) {
  const parts = type.isUnionOrIntersection() ? type.types : (type.getBaseTypes() ?? []);
  return [type.getSymbol()?.name, ...parts.flatMap(namesOf)];
}

export const noNewerBuiltIns = {
  meta: {
    type: 'problem',
    messages: {
      lacks: "{{name}} is missing from {{browsers}}. Do without it, or first ask `'{{name}}' in …`.",
    },
  },
  create(context) {
    const { text, parserServices: services } = context.sourceCode;
    if (!services?.program) return {};
    const { owners, suspects } = builtIns();

    function featuresOf(node, declarations) {
      const { name, parent } = node;
      if (parent.property !== node) return [owners[name], owners.Window[name]];
      const names = [
        parent.object.name ?? parent.object.property?.name,
        ...namesOf(services.getTypeAtLocation(parent.object)),
        ...declarations.map((declaration) => declaration.parent.name?.text),
      ];
      // A class that is missing altogether is reported where it is reached, and not again for each member.
      return names
        .map((owner = '') => owners[owner.replace(/^Readonly|Constructor$/, '')])
        .filter((owner) => !browsersWithout(owner))
        .flatMap((owner) => [owner?.[name], owner?.[`${name}_static`]]);
    }

    return {
      Identifier(node) {
        const { name, parent } = node;
        if (!suspects.has(name) || parent.type === 'TSTypeReference' || parent.key === node) return;
        const declarations = services.getSymbolAtLocation(node)?.declarations ?? [];
        if (!declarations.some((each) => services.program.isSourceFileDefaultLibrary(each.getSourceFile())))
          return;
        const browsers = browsersWithout(featuresOf(node, declarations).find(Boolean));
        if (browsers && !text.includes(`'${name}' in `))
          context.report({ node, messageId: 'lacks', data: { name, browsers } });
      },
    };
  },
};
