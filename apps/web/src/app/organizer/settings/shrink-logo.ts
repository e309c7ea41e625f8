import { msg } from '@plunge/i18n';
import { RequestFailure } from '../../connection/http';

/** Enough for print at the size that a certificate has it. */
const LONGEST_SIDE = 480;
/** Every family's phone loads it. */
const LIGHT_BYTES = 40 * 1024;
const QUALITY = 0.85;

function unreadable(): RequestFailure {
  return new RequestFailure('bad-file', msg('details.fault.logoKind'));
}

function encoded(canvas: HTMLCanvasElement, type: string): Promise<Blob | null> {
  return new Promise((resolve) => canvas.toBlob(resolve, type, QUALITY));
}

/** Draws a picture afresh, small enough for the server. Only its pixels are kept, so a photo loses its location. */
export async function shrinkLogo(file: Blob): Promise<Blob> {
  if (file.type.includes('svg')) throw unreadable();
  const picture = await createImageBitmap(file).catch(() => {
    throw unreadable();
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const [width = 1, height = 1] = [picture.width, picture.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) throw unreadable();
  if ('imageSmoothingQuality' in context) context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, width, height);
  picture.close();

  // These two keep what is transparent. A browser that cannot write WebP gives a PNG again.
  for (const type of ['image/png', 'image/webp']) {
    const logo = await encoded(canvas, type);
    if (logo && logo.size <= LIGHT_BYTES) return logo;
  }
  // In a JPEG it would be black.
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  const logo = await encoded(canvas, 'image/jpeg');
  if (!logo) throw unreadable();
  return logo;
}
