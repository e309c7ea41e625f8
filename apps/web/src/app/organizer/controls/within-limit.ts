import { msg } from '@plunge/i18n';
import { RequestFailure } from '../../connection/http';

/** Checked before sending: a server that refuses in mid-upload can look to a browser like a lost network. */
export function withinLimit(file: Blob): Blob {
  const megabytes = 10;
  if (file.size <= megabytes * 2 ** 20) return file;
  throw new RequestFailure('too-large', msg('controls.tooLarge', { megabytes }));
}
