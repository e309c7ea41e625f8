import { provideBrowserGlobalErrorListeners, type EnvironmentProviders, type Type } from '@angular/core';
import { createApplication } from '@angular/platform-browser';
import { bundlesOf, startLanguage } from './app/ui/language';
import { sitePage } from './app/ui/site';

interface Area {
  page: Type<unknown>;
  providers?: EnvironmentProviders[];
}

/** Each area is loaded whole and alone, by the first part of the path, so a phone never pays for the desk. Only the static site has `pad` and `site`. */
const AREAS: Record<string, () => Promise<Area>> = {
  m: async () => (await import('./app/monitor/monitor-page')).monitorArea,
  pad: async () => (await import('./app/monitor/pad/pad-page')).padArea,
  site: async () => ({ page: (await import('./app/site/site-page')).SitePage }),
  desk: async () => (await import('./app/organizer/desk-area')).deskArea,
  play: async () => ({ page: (await import('./app/play/play-page')).PlayPage }),
  practice: async () => ({ page: (await import('./app/practice/practice-page')).PracticePage }),
  projector: async () => ({ page: (await import('./app/projector/projector-page')).ProjectorPage }),
  embed: async () => ({ page: (await import('./app/spectator/embed-page')).EmbedPage }),
  test: async () => ({ page: (await import('./app/phone-test/phone-test-page')).PhoneTestPage }),
  help: async () => ({ page: (await import('./app/help/help-page')).HelpPage }),
  season: async () => ({ page: (await import('./app/season/season-page')).SeasonPage }),
  coach: async () => ({ page: (await import('./app/coach/coach-page')).CoachPage }),
  rules: async () => ({ page: (await import('./app/rules/rules-page')).RulesPage }),
};

async function spectatorArea(): Promise<Area> {
  return { page: (await import('./app/spectator/spectator-page')).SpectatorPage };
}

async function open(host: HTMLElement): Promise<void> {
  const name = sitePage() ?? location.pathname.split('/')[1] ?? '';
  const [{ page, providers = [] }] = await Promise.all([
    (AREAS[name] ?? spectatorArea)(),
    startLanguage(...bundlesOf(name)),
  ]);
  const application = await createApplication({
    providers: [provideBrowserGlobalErrorListeners(), ...providers],
  });
  application.bootstrap(page, host);
}

const host = document.getElementById('page');
const tooOld = document.getElementById('too-old');
// The styles in index.html hide that notice by three features that together date a browser as .browserslistrc does.
// In an older one the page would fail partway, so it is not started.
if (host && !tooOld?.offsetHeight) {
  tooOld?.remove();
  open(host).catch((error: unknown) => {
    host.innerHTML = document.getElementById('failed')?.innerHTML ?? '';
    throw error;
  });
}
