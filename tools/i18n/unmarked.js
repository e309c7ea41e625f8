// Finds text for people that is written in the source, where it should be in the catalogs.
import { ASTWithSource, parseTemplate, RecursiveAstVisitor } from '@angular/compiler';
import ts from 'typescript';

/** Before a statement or a property, or as a file's first line, this comment and a reason leave it out. */
const EXEMPT = '// Not translated: ';
/** The same in every language. */
const NAMES = /Plunge Console|HistoryPlunge|LearningPlunge|learningplunge\.org\S*|&\w+;/g;
const KEY_NAMES = /^(Enter|Escape|Tab|Home|End|Backspace|Delete|Bearer ?.?)$/;
/** Attributes that a person reads or hears. */
const READ = /^(alt|title|placeholder|label|aria-(label|description|roledescription|valuetext))$/;
/** Attributes whose words are for the browser. */
const FOR_BROWSER =
  /^(class|style|rel|d|accept|autocomplete|viewBox|points|transform|aria-\w+(by|controls))$/;
/** Their text is for developers. */
const FOR_DEVELOPERS =
  /^(\w*Error|log\.\w+|console\.\w+|InjectionToken|.*\.(describe|querySelector(All)?|closest|matches)|matchMedia)$/s;

const hasLetters = (text) => /\p{L}/u.test(text.replace(NAMES, ''));

/** Two words in a row, a word beside a value, or a word with a capital. `·` stands for a value. */
function isProse(given) {
  const text = given.replace(NAMES, '');
  if (KEY_NAMES.test(text)) return false;
  return /(^|\s)\p{L}*\p{Ll}[,.:?]? [\p{L}·\d]+($|[\s,.:?'])|· \p{Ll}{2,}($|[\s,.:?])|^\p{Lu}\p{Ll}+($|[\s.…?!:])/u.test(
    text,
  );
}

function inTemplate(template) {
  const found = [];
  const literals = new (class extends RecursiveAstVisitor {
    visitLiteralPrimitive({ value, sourceSpan }) {
      if (typeof value === 'string' && isProse(value)) found.push({ at: sourceSpan.start, text: value });
    }
    visitTemplateLiteral(node) {
      const text = node.elements.map((element) => element.text).join('·');
      if (isProse(text)) found.push({ at: node.sourceSpan.start, text });
      super.visitTemplateLiteral(node);
    }
  })();
  const visit = (node) => {
    if (!node) return;
    const { name, value, sourceSpan } = node;
    if (FOR_BROWSER.test(name ?? '') && value !== undefined) return;
    const written = typeof value === 'string' ? value : (value?.ast?.strings?.join(' ') ?? '');
    if (name === undefined || READ.test(name) ? hasLetters(written) : isProse(written))
      found.push({ at: sourceSpan.start.offset, text: written });
    for (const code of [value, node.expression, node.handler]) {
      if (code instanceof ASTWithSource || code?.span) code.visit(literals);
    }
    for (const field of ['attributes', 'inputs', 'outputs', 'children', 'branches', 'groups'])
      node[field]?.forEach(visit);
    [node.empty, node.placeholder, node.loading, node.error].forEach(visit);
  };
  parseTemplate(template, '', { preserveWhitespaces: true }).nodes.forEach(visit);
  return found;
}

function inStyles(styles) {
  return [...styles.matchAll(/\bcontent:[^;'"]*(['"])(.*?)\1/g)]
    .filter(([, , text]) => hasLetters(text.replace(/\\\w+/g, '')))
    .map(({ index, 2: text }) => ({ at: index, text }));
}

function inCode(code) {
  const found = [];
  const file = ts.createSourceFile('', code, ts.ScriptTarget.Latest);
  const visit = (node) => {
    if (node !== file && code.slice(node.pos, node.getStart(file)).includes(EXEMPT)) return;
    if (ts.isImportDeclaration(node) || ts.isTypeNode(node)) return;
    if (ts.isCallOrNewExpression(node) && FOR_DEVELOPERS.test(node.expression.getText(file)))
      return visit(node.expression);
    const inside =
      ts.isPropertyAssignment(node) && { template: inTemplate, styles: inStyles }[node.name.text];
    if (inside && ts.isStringLiteralLike(node.initializer)) {
      const start = node.initializer.getStart(file) + 1;
      found.push(...inside(node.initializer.text).map(({ at, text }) => ({ at: start + at, text })));
      return;
    }
    if (ts.isPropertyAssignment(node) && node.name.text === 'class') return;
    const text = ts.isTemplateExpression(node)
      ? [node.head, ...node.templateSpans.map(({ literal }) => literal)].map((part) => part.text).join('·')
      : ts.isStringLiteralLike(node) && node.text;
    if (text && isProse(text)) found.push({ at: node.getStart(file), text });
    ts.forEachChild(node, visit);
  };
  if (!code.startsWith(EXEMPT)) visit(file);
  return found;
}

/** Each such text in a file, with its line. */
export function unmarkedIn(path, source) {
  const find = path.endsWith('.html') ? inTemplate : path.endsWith('.css') ? inStyles : inCode;
  return find(source).map(({ at, text }) => ({
    line: source.slice(0, at).split('\n').length,
    text: text.replace(/\s+/g, ' ').trim(),
  }));
}
