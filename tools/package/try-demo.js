import { Stop } from '../launch/run.js';
import { whileServing } from '../launch/while-serving.js';

/** Runs an installed `plunge demo`, and asks it for what a visitor would. */
export async function tryDemo(which, command, cwd) {
  await whileServing([...command, 'demo'], cwd, visit);
  console.log(
    `The demo (${which}) served its health, standings, a page and its script, and stopped cleanly.`,
  );
}

async function visit(origin) {
  const get = async (path, type) => {
    const answer = await fetch(new URL(path, origin));
    const given = answer.headers.get('content-type');
    if (!answer.ok || !given?.includes(type)) throw new Stop(`${path} gave ${answer.status}, as ${given}.`);
    return answer.text();
  };
  await get('/api/health', 'json');
  const { events } = JSON.parse(await get('/api/public/events', 'json'));
  await get(`/api/public/events/${events[0]?.slug}/standings`, 'json');
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await get('/', 'html')) ?? [];
  if (!script) throw new Stop('The public page has no script.');
  await get(script, 'javascript');
}
