import type { Page } from '@playwright/test';

/** A screenshot, and where its frame goes. */
export interface Placed {
  picture: Buffer;
  left: number;
  top: number;
  width: number;
}

/** Draws screenshots in frames, later ones in front, on a clear ground that suits a light or a dark page. */
export async function saveCollage(
  page: Page,
  name: string,
  size: { width: number; height: number },
  parts: Placed[],
) {
  const images = parts.map(
    ({ picture, left, top, width }) =>
      `<img src="data:image/png;base64,${picture.toString('base64')}" width="${width}"
        style="position: absolute; left: ${left}px; top: ${top}px; border: 6px solid #5b6b80; border-radius: 20px">`,
  );
  await page.setViewportSize(size);
  await page.setContent(images.join(''));
  await page.screenshot({ path: `docs/pictures/${name}.png`, omitBackground: true });
}
