import { JPEG, LOGO, SVG, WEBPS } from '../testing/pictures';
import { readPicture } from './picture';

it('tells a PNG, a JPEG and each kind of WebP by its bytes, with its size', () => {
  expect([LOGO, JPEG, ...WEBPS].map(readPicture)).toEqual([
    { type: 'image/png', width: 1, height: 1 },
    { type: 'image/jpeg', width: 3, height: 2 },
    ...Array(3).fill({ type: 'image/webp', width: 3, height: 2 }),
  ]);
});

it('takes no other kind of file, even one that starts like a picture', () => {
  const disguised = [LOGO, JPEG, ...WEBPS].map((bytes) => Buffer.concat([bytes.subarray(0, 12), SVG]));
  expect([SVG, Buffer.from('GIF89a'), ...disguised].filter(readPicture)).toEqual([]);
});

it('takes no picture that is cut short', () => {
  for (const bytes of [LOGO.subarray(0, -4), JPEG, ...WEBPS])
    for (let length = 0; length < bytes.length; length++)
      expect(readPicture(bytes.subarray(0, length))).toBeUndefined();
});
