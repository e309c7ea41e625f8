import type { NewMonitors } from '@plunge/contracts';
import { readNames } from '../parts/read-names';

const HEADER = /^(monitor|monitors|monitor name|name)$/i;

/** One monitor a line: a name, then any schools. Pasted cells come with tabs, and then a comma is part of the name. */
export function readMonitors(typed: string): NewMonitors['monitors'] {
  const separator = typed.includes('\t') ? '\t' : ',';
  return typed
    .split(/[\r\n]+/)
    .map((line) => {
      const [name = '', ...rest] = line.trim().split(separator);
      return { name: name.trim(), schools: readNames(rest.join(separator)) };
    })
    .filter(({ name }) => name !== '')
    .filter(({ name }, index) => index > 0 || !HEADER.test(name));
}
