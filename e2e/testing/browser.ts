/** Made-up names for this computer. On localhost a browser would allow all that it forbids on a school's plain HTTP. */
export const HOST = 'school.test';
export const OTHER_HOST = 'moved.test';

/** Chromium reads only the last list of features to turn off, so this one starts with Playwright's own. */
const FEATURES_OFF = [
  'AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints',
  'PaintHolding,PreconnectToSearch,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning',
  // Each device is a window, which would load its address bar as two pages and start a spare process.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton',
  'PreloadTopChromeWebUI,SpareRendererForSitePerProcess',
];

export const launchOptions = {
  executablePath: process.env['PLUNGE_BROWSER'] || undefined,
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--no-first-run',
    '--disable-quic',
    `--disable-features=${FEATURES_OFF.join()}`,
    `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP ${OTHER_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  ],
};

export const PHONE = { viewport: { width: 375, height: 720 }, isMobile: true, hasTouch: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 640 } };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };
export const PROJECTOR = { viewport: { width: 1024, height: 768 } };
/** What is left of the laptop's screen at 200%. */
export const ZOOMED_LAPTOP = { viewport: { width: 640, height: 400 } };
