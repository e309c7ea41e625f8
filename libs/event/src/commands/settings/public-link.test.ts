import { MemoryEvent } from '../../testing/memory-event';
import { expectRefusal } from '../../testing/refused';
import { changeEvent } from './change-event';
import { atLink } from './public-link';

const list = (event: MemoryEvent, change) => event.run(changeEvent, change);
const expectEnded = (event: MemoryEvent, slug: string) =>
  expectRefusal(() => atLink(event.facts, slug), 'not-found');

describe('unlisting', () => {
  it('gives the event a secret link, once, and ends the old one', async () => {
    const event = await MemoryEvent.create([], 'Quiet');
    await list(event, { listed: false });
    const { slug } = event.desk().event;
    expect(slug).toMatch(/^quiet-[a-z0-9]{16}$/);
    await expectEnded(event, 'quiet');

    await list(event, { listed: false, name: 'Quieter' });
    expect(atLink(event.facts, slug).event.name).toBe('Quieter');
  });

  it('cannot be undone, and undoing a listing ends the link that was on the list', async () => {
    const event = await MemoryEvent.create([], 'Undone');
    await list(event, { listed: false });
    await expectRefusal(event.undo(), 'conflict');

    const first = event.desk().event.slug;
    await list(event, { listed: true });
    expect(event.facts.event).toMatchObject({ listed: true, slug: first });
    await event.undo();
    const second = event.desk().event.slug;
    await expectEnded(event, first);
    expect(atLink(event.facts, second)).toBe(event.facts);

    await event.undo();
    expect(event.desk().event.slug).toBe(second);
    for (const ended of [first, 'undone']) await expectEnded(event, ended);
  });
});
