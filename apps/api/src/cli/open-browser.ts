import { spawn } from 'node:child_process';
import { once } from 'node:events';

async function openInUsual(url: string): Promise<boolean> {
  const { default: open } = await import('open');
  return !(await open(url)).exitCode;
}

async function openWith(program: string, ...args: string[]): Promise<boolean> {
  const child = spawn(program, args, { stdio: 'ignore', detached: true });
  child.unref();
  await once(child, 'spawn');
  return true;
}

/** Says whether a browser was started, as far as that can be told. `BROWSER` names another program, or is "none". */
export async function openBrowser(url: string): Promise<boolean> {
  const chosen = process.env['BROWSER'];
  if (chosen === 'none') return true;
  const ways = [() => openInUsual(url)];
  if (chosen) ways.unshift(() => openWith(chosen, url));
  // On Windows `open` needs PowerShell, which many schools block.
  if (process.platform === 'win32') ways.push(() => openWith('rundll32', 'url.dll,FileProtocolHandler', url));
  for (const way of ways) if (await way().catch(() => false)) return true;
  return false;
}
