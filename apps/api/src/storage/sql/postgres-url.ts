// Not translated: only the command line shows it, as the console starts.
import { Refusal } from '@plunge/event';
import { verbatim } from '@plunge/i18n';

/** The database as it is named to people: without the user, the password or any setting. */
export function placeOf(url: string): string {
  // The driver also takes a URL with a user and no host, for a socket file.
  const whole = url.replace(/@\/(?!.*@)/, '@localhost/');
  if (!/^postgres(ql)?:\/\//.test(url) || !URL.canParse(whole)) {
    throw new Refusal(
      'bad-input',
      verbatim(
        'The database must be given as postgres://USER:PASSWORD@HOST:PORT/NAME, with any of / ? # % in the password percent-encoded.',
      ),
    );
  }
  const { host, pathname } = new URL(whole);
  return `PostgreSQL at ${host || 'localhost'}${pathname}`;
}
