// Jest on Node 20 cannot require an ES module, and Nest ships nothing else. This turns those files into CommonJS.
const { createHash } = require('node:crypto');
const { pathToFileURL } = require('node:url');
const { transformSync, version } = require('esbuild');

const MODULE_SYNTAX = /^\s*(import|export)\b(?!\s*\()|[;}]export\{/m;

module.exports = {
  getCacheKey: (source, path) => createHash('sha1').update(version).update(path).update(source).digest('hex'),
  process(source, path) {
    if (!MODULE_SYNTAX.test(source)) return { code: source };
    const { code } = transformSync(source, {
      format: 'cjs',
      supported: { 'dynamic-import': false },
      define: { 'import.meta.url': JSON.stringify(pathToFileURL(path).href) },
    });
    return { code };
  },
};
