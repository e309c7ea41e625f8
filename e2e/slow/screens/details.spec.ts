import type { Page } from '@playwright/test';
import { SVG } from '../../../libs/event/src/testing/pictures';
import { LAPTOP } from '../../testing/browser';
import { button, link } from '../../testing/desk';
import { expect, test } from '../../testing/fixtures';
import { checkScreens, see } from './check-screens';

const LOCATION = 'GPS 41.88 N 87.63 W';

/** A grainy JPEG of 12 megapixels, held upright: it lies on its side, with a note to turn it and one of where it was taken. */
async function phonePhoto(page: Page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
    const context = canvas.getContext('2d')!;
    for (let index = 0; index < 30_000; index++) {
      context.fillStyle = `hsl(${(index * index) % 361} 60% 50%)`;
      context.fillRect((index % 200) * 20, Math.floor(index / 200) * 20, 20, 20);
    }
    return canvas.toDataURL('image/jpeg', 0.9);
  });
  const jpeg = Buffer.from(address.split(',')[1], 'base64');
  const turned = Buffer.from('4578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  const marker = Buffer.from([0xff, 0xe1, 0, 2 + turned.length + LOCATION.length]);
  const buffer = Buffer.concat([
    jpeg.subarray(0, 2),
    marker,
    turned,
    Buffer.from(LOCATION),
    jpeg.subarray(2),
  ]);
  return { name: 'photo.jpg', mimeType: 'image/jpeg', buffer };
}

test("an event's details, from Settings to the public page, the lists and the certificates", async ({
  server,
  deskOf,
  device,
}) => {
  const event = await server.event(['Alamo', 'Boston', 'Concord', 'Dover'], 'Copa Maple');
  await server.event([], 'Copa Oak');
  await event.ok('PATCH', '', { timeZone: 'America/Chicago' });
  const [desk, parent] = [await deskOf(server), await device({ ...LAPTOP, timezoneId: 'Pacific/Honolulu' })];
  const openScreen = (path: string) => desk.goto(`${server.origin}/desk/events/${event.id}/${path}`);
  const logoOn = (page: Page) => page.getByRole('img', { name: 'Event logo' }).first();

  await checkScreens(desk, {
    Settings: async () => {
      await openScreen('settings/event');
      await desk.getByLabel('Date').pressSequentially('09302055', { delay: 50 });
      await desk.getByLabel('Place').fill('Maple Elementary gym, 12 Oak Street');
      await desk.getByLabel('Contact').fill('Dana Ruiz, druiz@maple.example, (555) 555-0100');
      await desk.getByLabel('Description').fill('Park behind the library.\nBring a lunch.');
      await desk
        .getByLabel('Who signs')
        .fill('Dr. Dana Ruiz-Castellanos, Principal of Maple Elementary School');
      await desk.keyboard.press('Tab');

      const picker = desk.locator('pc-logo-field input');
      await picker.setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: SVG });
      await see(desk, 'That file is not a PNG, JPEG, or WebP picture');
      await picker.setInputFiles(await phonePhoto(desk));
      await expect(logoOn(desk)).toHaveJSProperty('naturalHeight', 480);
      await expect(logoOn(desk)).toHaveJSProperty('naturalWidth', 360);
      const { logoId } = (await event.desk()).event;
      const stored = await event.organizer.download(`public/events/${event.slug}/logos/${logoId}`);
      expect(stored.includes(LOCATION)).toBe(false);
    },
    Certificates: async () => {
      await openScreen('settings/plan');
      await expect(desk.getByLabel('Date')).toHaveValue('2055-09-30');
      await button(desk, 'Use this plan').click();
      await expect(button(desk, 'Use this plan')).toBeHidden();
      await openScreen('awards/certificates');
      await desk.getByRole('radio', { name: /^Every/ }).check();
      await expect(desk.getByRole('article').first()).toContainText(/September 30, 2055.*Dr. Dana Ruiz/);
      await expect(logoOn(desk)).toBeVisible();
    },
    'Your events': async () => {
      await desk.goto(`${server.origin}/desk`);
      await see(desk, 'September 30, 2055 · 4 teams');
    },
  });

  await checkScreens(parent, {
    'The list of events': async () => {
      await parent.goto(server.origin);
      await see(parent, 'September 30, 2055 · 4 teams');
    },
    'Before round 1': async () => {
      await parent.goto(`${server.origin}/?event=${event.slug}`);
      await see(parent, 'Thursday, September 30, 2055');
      await see(parent, '9:00 AM');
      await expect(link(parent, 'druiz@maple.example')).toHaveAttribute('href', 'mailto:druiz@maple.example');
      const [file] = await Promise.all([
        parent.waitForEvent('download'),
        link(parent, 'Add to calendar').click(),
      ]);
      expect((await (await file.createReadStream()).toArray()).join('')).toContain(
        'DTSTART:20550930T140000Z',
      );
    },
    'Beside the schedule': async () => {
      await event.publish();
      await expect(link(parent, 'Matches')).toBeVisible();
      await link(parent, 'Schedule').click();
      await see(parent, 'Park behind the library.');
    },
  });
  await openScreen('settings/event');
  await button(desk, 'Remove the logo').click();
  await expect(logoOn(parent)).toBeHidden();
});
