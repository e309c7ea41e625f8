import { joined, msg, type Message } from '@plunge/i18n';
import type { President } from '@plunge/rules';

/** "1885–1889, 1893–1897". */
export function yearsOf({ served }: President): Message {
  return joined(
    served.map(({ from, to }) => {
      const [start, end] = [from.slice(0, 4), to?.slice(0, 4)];
      if (!end) return msg('practice.since', { year: start });
      return start === end ? start : `${start}–${end}`;
    }),
    ', ',
  );
}

export function numbersOf({ numbers }: President): string {
  return numbers.join(' & ');
}

export function inSeconds(milliseconds: number): Message {
  return msg('practice.seconds', { seconds: (milliseconds / 1000).toFixed(1) });
}
