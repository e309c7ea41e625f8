import { msg } from '@plunge/i18n';
import { quoted } from '../cell-text';
import { FileRefusal } from '../file-refusal';

/** How much of a file chardet is shown. It takes several seconds over 10 MB. */
const SAMPLE_BYTES = 512 * 1024;

export async function decodeText(
  bytes: Buffer,
  chosen?: string,
): Promise<{ text: string; encoding: string }> {
  const [{ detect }, { default: iconv }] = await Promise.all([import('chardet'), import('iconv-lite')]);
  const encoding: string = chosen ?? detect(bytes.subarray(0, SAMPLE_BYTES)) ?? '';
  if (iconv.encodingExists(encoding)) return { text: iconv.decode(bytes, encoding), encoding };
  throw new FileRefusal(msg('reading.badEncoding', { encoding: quoted(encoding) }));
}
