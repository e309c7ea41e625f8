import type { FastifyStaticOptions } from '@fastify/static';

const HASHED_NAME = /-[A-Z0-9]{8}\.\w+$/;

/** A phone that has lost the server can still open the monitor's page, but only from its cache. */
function cachingOf(url: string): string {
  const [path = '/'] = url.split('?');
  if (HASHED_NAME.test(path)) return 'public, max-age=31536000, immutable';
  return ['/m', '/play', '/icon.svg'].includes(path) ? 'public, max-age=86400' : 'no-cache';
}

/** For the built web app. The plugin adds no route: `PagesController` sends the files, so the guard applies as usual. */
export function staticFileOptions(root: string): FastifyStaticOptions {
  return {
    root,
    serve: false,
    // The build leaves a gzipped copy beside each file.
    preCompressed: true,
    acceptRanges: false,
    lastModified: false,
    // This runs only for a file that exists, so a missing one is never cached.
    setHeaders: (reply) => void reply.header('cache-control', cachingOf(reply.request.url)),
  };
}
