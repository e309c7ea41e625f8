import { msg, type Message } from '@plunge/i18n';

/** A team with its schools, or a school alone. */
export function spelling({ name, schools = [] }: { name: string; schools?: string[] }): Message {
  return msg('season-desk.spelling', { name, count: schools.length, schools: schools.join('; ') });
}
