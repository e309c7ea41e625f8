// Not translated: its only text is the marks in image files.
// Tells what an image is by its bytes, without decoding it.

export interface Picture {
  type: 'image/png' | 'image/jpeg' | 'image/webp';
  width: number;
  height: number;
}

type Size = Pick<Picture, 'width' | 'height'> | undefined;

function has(view: DataView, offset: number, mark: string): boolean {
  return [...mark].every((letter, index) => view.getUint8(offset + index) === letter.charCodeAt(0));
}

function pngSize(view: DataView): Size {
  let hasPixels = false;
  for (let at = 8; !has(view, at + 4, 'IEND'); at += 12 + view.getUint32(at))
    hasPixels ||= has(view, at + 4, 'IDAT');
  if (!hasPixels || !has(view, 12, 'IHDR')) return undefined;
  return { width: view.getUint32(16), height: view.getUint32(20) };
}

/** The markers of a baseline, an extended and a progressive frame, which are those that browsers can show. */
const JPEG_FRAMES = [0xffc0, 0xffc1, 0xffc2];
const [JPEG_PADDING, JPEG_SCAN, JPEG_END] = [0xffff, 0xffda, 0xffd9];

function jpegSize(view: DataView): Size {
  let size: Size;
  let at = 2;
  for (let marker; (marker = view.getUint16(at)) !== JPEG_SCAN;) {
    if (marker < 0xffc0) return undefined;
    if (JPEG_FRAMES.includes(marker))
      size ??= { width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
    at += marker === JPEG_PADDING ? 1 : 2 + view.getUint16(at + 2);
  }
  while (view.getUint16(at) !== JPEG_END) at++;
  return size;
}

function webpSize(view: DataView): Size {
  if (view.getUint32(4, true) + 8 > view.byteLength) return undefined;
  const bits = (offset: number, skipped: number, count: number): number =>
    (view.getUint32(offset, true) >>> skipped) % 2 ** count;
  if (has(view, 12, 'VP8X')) return { width: bits(24, 0, 24) + 1, height: bits(26, 8, 24) + 1 };
  if (has(view, 12, 'VP8L') && has(view, 20, '/'))
    return { width: bits(21, 0, 14) + 1, height: bits(21, 14, 14) + 1 };
  if (has(view, 12, 'VP8 ') && has(view, 23, '\x9d\x01\x2a'))
    return { width: bits(26, 0, 14), height: bits(26, 16, 14) };
  return undefined;
}

/** Undefined for any other kind of file, and for one that is cut short. */
export function readPicture(bytes: Uint8Array): Picture | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const sized = (type: Picture['type'], size: Size): Picture | undefined =>
    size?.width && size.height ? { type, ...size } : undefined;
  try {
    if (has(view, 0, '\x89PNG\r\n\x1a\n')) return sized('image/png', pngSize(view));
    if (has(view, 0, '\xff\xd8')) return sized('image/jpeg', jpegSize(view));
    if (has(view, 0, 'RIFF') && has(view, 8, 'WEBP')) return sized('image/webp', webpSize(view));
    return undefined;
  } catch (error) {
    // Reading past the end is how a file that is cut short shows.
    if ((error as Error).name === 'RangeError') return undefined;
    throw error;
  }
}
