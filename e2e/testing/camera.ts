// A desk with Chromium's fake camera, which shows a file that a test can change while it runs.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { test as base } from './fixtures';
import { HEIGHT, photograph, WIDTH, type Gray, type Pose } from './photo';

/** A phone that is held up none too carefully, and fills about half of the picture's height with its code. */
export const HELD_UP: Pose = { roll: 12, yaw: 20, pitch: 10, zoom: 0.8, blur: 1.5 };

class FakeCamera {
  readonly folder = mkdtempSync(join(tmpdir(), 'plunge-camera-'));
  readonly file = join(this.folder, 'camera.y4m');

  constructor() {
    writeFileSync(this.file, '');
    this.clear();
  }

  /** Holds a phone's screen up to it, and gives the picture. */
  async show(phone: Page, pose = HELD_UP) {
    const picture = photograph(await screenOf(phone), pose);
    this.write(picture.data);
    return picture;
  }

  clear() {
    this.write(new Uint8Array(WIDTH * HEIGHT).fill(90));
  }

  /** Chromium reads the file again for each frame, so it is overwritten in place and never cut short. */
  private write(light: Uint8Array) {
    const head = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F5:1 Ip A1:1 C420jpeg\nFRAME\n`);
    const noColor = Buffer.alloc(light.length / 2, 128);
    writeFileSync(this.file, Buffer.concat([head, light, noColor]), { flag: 'r+' });
  }
}

async function screenOf(phone: Page): Promise<Gray> {
  const png = (await phone.screenshot({ scale: 'css' })).toString('base64');
  const { width, height, gray } = await phone.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    let green = '';
    for (let place = 1; place < data.length; place += 4) green += String.fromCharCode(data[place]);
    return { width: image.width, height: image.height, gray: btoa(green) };
  }, png);
  return { width, height, data: Buffer.from(gray, 'base64') };
}

/** `scanningDesk` opens Scan results at the address where a browser allows a camera. `beeps` has each note's pitch. */
export const test = base.extend<
  { scanningDesk: (eventId: string) => Promise<{ desk: Page; beeps: () => Promise<number[]> }> },
  { camera: FakeCamera }
>({
  camera: [
    async ({ playwright: _ }, use) => {
      const camera = new FakeCamera();
      await use(camera);
      rmSync(camera.folder, { recursive: true, force: true });
    },
    { scope: 'worker' },
  ],
  launchOptions: [
    ({ launchOptions, camera }, use) =>
      use({
        ...launchOptions,
        args: [
          ...launchOptions.args,
          '--use-fake-device-for-media-stream',
          '--use-fake-ui-for-media-stream',
          `--use-file-for-fake-video-capture=${camera.file}`,
        ],
      }),
    { scope: 'worker' },
  ],
  scanningDesk: ({ server, device, camera }, use) =>
    use(async (eventId) => {
      camera.clear();
      const desk = await device();
      const [name, value] = (await server.organizer()).cookie.split('=');
      await desk.context().addCookies([{ name, value, url: server.localOrigin }]);
      await desk.addInitScript(() => {
        const { start } = OscillatorNode.prototype;
        const notes: number[] = (window['notes'] = []);
        OscillatorNode.prototype.start = function (when) {
          notes.push(this.frequency.value);
          start.call(this, when);
        };
      });
      await desk.goto(`${server.localOrigin}/desk/events/${eventId}/round/scan`);
      return { desk, beeps: () => desk.evaluate(() => window['notes']) };
    }),
});

export const latestScan = (desk: Page) => desk.getByRole('status', { name: 'Latest result' });
