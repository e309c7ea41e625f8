import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';

const DOTS_PER_INCH = 100;
const DECODER = createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm');
prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(readFileSync(DECODER)).buffer } });

/** The text of each QR code in a PDF, from the top of its first page down. */
export async function codesIn(pdf: Uint8Array) {
  const document = await getDocument({ data: new Uint8Array(pdf) }).promise;
  const codes: string[] = [];
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const viewport = page.getViewport({ scale: DOTS_PER_INCH / 72 });
    const { canvas, context } = document.canvasFactory['create'](viewport.width, viewport.height);
    await page.render({ canvas, viewport }).promise;
    const picture = context.getImageData(0, 0, canvas.width, canvas.height);
    const found = await readBarcodes(picture, { formats: ['QRCode'] });
    found.sort((one, other) => one.position.topLeft.y - other.position.topLeft.y);
    codes.push(...found.map(({ text }) => text));
  }
  await document.destroy();
  return codes;
}
