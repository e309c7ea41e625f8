/** Made-up names for this computer. On localhost a browser would allow all that it forbids on a school's plain HTTP. */
export const HOST = 'school.test';
export const OTHER_HOST = 'moved.test';

export const launchOptions = {
  executablePath: process.env['PLUNGE_BROWSER'] || undefined,
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--no-first-run',
    '--disable-quic',
    `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP ${OTHER_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  ],
};

export const PHONE = { viewport: { width: 375, height: 720 }, isMobile: true, hasTouch: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 640 } };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };
/** What is left of the laptop's screen at 200%. */
export const ZOOMED_LAPTOP = { viewport: { width: 640, height: 400 } };
