import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Stop } from './run.js';

const LIMIT_MS = 120_000;

/** Starts `plunge serve` or `plunge demo` on loopback, hands its origin to `visit`, and stops it. */
export async function whileServing([program, ...args], cwd, visit) {
  const server = spawn(program, [...args, '--host', '127.0.0.1', '--port', '0'], {
    cwd,
    env: { ...process.env, DATABASE_URL: undefined, PLUNGE_PUBLIC_URL: undefined },
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: LIMIT_MS,
    killSignal: 'SIGKILL',
  });
  const ended = once(server, 'exit');
  try {
    const origin = await Promise.race([originOf(server), ended.then(() => undefined)]);
    if (!origin) throw new Stop('plunge did not start.');
    await visit(origin);
  } finally {
    server.kill('SIGTERM');
  }
  const [code, signal] = await ended;
  if (code !== 0) throw new Stop(`plunge ended with ${code ?? signal}.`);
}

function originOf(server) {
  let output = '';
  return new Promise((found) =>
    server.stdout.on('data', (piece) => {
      output += piece;
      if (output.includes('Ctrl+C')) found(/http:\/\/127\.0\.0\.1:\d+/.exec(output)?.[0]);
    }),
  );
}
