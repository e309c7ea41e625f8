// The build rewrites newer CSS syntax, but passes on any property, value, selector or rule that a browser lacks.
import { browsersWithout, compatData } from './support.js';

const ALLOWED = new Set([
  // The build rewrites these, or adds their prefix.
  ...['host-context', 'print-color-adjust', 'text-size-adjust', 'user-select'],
  // Without these a page is a little plainer or slower, and works the same.
  ...['cursor', 'resize', 'scrollbar-color', 'selection', 'text-wrap', 'font-family', 'overflow-clip-margin'],
  ...['content-visibility', 'contain-intrinsic-height', 'zoom'],
  // Printing does not depend on these.
  ...['page', 'size', 'break-after'],
]);

const KINDS = [
  [/[{;]\s*([a-z][a-z-]*)\s*:(?=[^{}]*[;}])/g, (css, name) => css.properties[name]],
  [
    /(?<=[{;]\s*([a-z-]+)\s*:[^;{}]*?)(?<![\w-])([a-z][a-z-]*)(?![\w(-])/g,
    (css, name, value) => css.properties[name]?.[value],
  ],
  [/([a-z][a-z-]*)\(/g, ({ types }, name) => types[name] ?? types.color[name] ?? types.image[name]],
  [/\d([a-z]+)\b/g, ({ types }, unit) => types.length[unit]],
  [/:([a-z][a-z-]*)(?=[^;{}]*\{)/g, (css, name) => css.selectors[name]],
  [/@([a-z-]+)/g, (css, name) => css['at-rules'][name]],
];

/** A sentence for each thing in these styles that an oldest browser lacks, outside `@supports`. */
export function newerStyles(styles) {
  const text = styles.replace(/\/\*.*?\*\/|'[^'\n]*'/gs, '').replace(/^( *)@supports.*?^\1}/gms, '');
  const faults = new Set();
  for (const [pattern, featureOf] of KINDS)
    for (const [, ...names] of text.matchAll(pattern)) {
      const browsers = !ALLOWED.has(names[0]) && browsersWithout(featureOf(compatData().css, ...names));
      if (browsers) faults.add(`${names.join(': ')} is missing from ${browsers}.`);
    }
  return [...faults];
}
