import { spawnSync } from 'node:child_process';

/** The start of a command line that runs a program with one mount of its own, which nothing else on the machine sees. */
export function withMount(options: string, folder: string) {
  if (spawnSync('unshare', ['--map-root-user', '--mount', 'true']).status !== 0)
    throw new Error('This needs Linux, and leave to run "unshare --map-root-user --mount".');
  return ['unshare', '--map-root-user', '--mount', 'sh', '-c', `mount ${options} "$0" && exec "$@"`, folder];
}
