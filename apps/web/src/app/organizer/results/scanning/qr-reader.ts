// Only a desk that turns its camera on loads this file and the decoder, which is 1 MB of WebAssembly.
import { prepareZXingModule, purgeZXingModule, readBarcodes } from 'zxing-wasm/reader';

export type QrReader = (picture: ImageData) => Promise<string[]>;

/** The build puts it there. Left to itself, the library would fetch it from another host. */
const DECODER = '/zxing_reader.wasm';

export async function loadQrReader(): Promise<QrReader> {
  try {
    await prepareZXingModule({ overrides: { locateFile: () => DECODER }, fireImmediately: true });
  } catch (error) {
    // It would remember the failure.
    purgeZXingModule();
    throw error;
  }
  return async (picture) =>
    (await readBarcodes(picture, { formats: ['QRCode'], tryHarder: true })).map(({ text }) => text);
}
