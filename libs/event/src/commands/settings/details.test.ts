import { eventChangeSchema, type Slot } from '@plunge/contracts';
import { calendarFile } from '../../queries/public/calendar-file';
import { deskGlance, publicGlance } from '../../queries/public/glance';
import { publicFacts } from '../../queries/public/public-facts';
import { MemoryEvent } from '../../testing/memory-event';
import { JPEG, LOGO, SVG } from '../../testing/pictures';
import { expectRefusal } from '../../testing/refused';
import { setTimetable } from '../planning/plan';
import { changeEvent } from './change-event';
import { removeLogo, setLogo } from './logo';

let event: MemoryEvent;
beforeEach(async () => (event = await MemoryEvent.create(['Owls', 'Foxes'])));

const change = (body) => event.run(changeEvent, eventChangeSchema.parse(body));
const details = () => event.view('public/{slug}').details;
const line = (at: string, round: number | null = 1): Slot => ({
  ...{ kind: round ? 'round' : 'other', title: 'Line', at: Date.parse(at), minutes: 30, round, wave: null },
});
const schedule = (...slots: Slot[]) => event.run(setTimetable, { slots });
const times = () => event.facts.event.timetable.map(({ at }) => new Date(at).toISOString().slice(0, 16));

it('makes every detail public but the signer', async () => {
  await change({
    place: ' The  gym ',
    contact: 'a@b.test',
    description: 'One\r\n\r\nTwo\0',
    signer: 'Dr. Ruiz',
  });
  expect(details()).toEqual({
    date: null,
    place: 'The gym',
    contact: 'a@b.test',
    description: 'One\n\nTwo',
    logoId: null,
  });
  expect(JSON.stringify(publicFacts(event.facts).event)).not.toContain('Ruiz');
});

it.each(['2027-02-30', '0202-03-13', '3/13/2027', ''])('refuses the date "%s"', (date) =>
  expect(eventChangeSchema.safeParse({ date }).success).toBe(false),
);

describe("the date and the schedule's", () => {
  it("is the first round's day, in the event's zone, until one is given", async () => {
    await schedule(line('2027-03-12T20:00Z', null), line('2027-03-14T01:00Z'));
    expect(details().date).toBe('2027-03-13');
  });

  it('moves the schedule to the same hours across a clock change, and one undo takes both back', async () => {
    await schedule(line('2027-03-13T14:00Z'));
    await change({ date: '2027-03-20' });
    expect(times()).toEqual(['2027-03-20T13:00']);
    await event.undo();
    expect([details().date, ...times()]).toEqual(['2027-03-13', '2027-03-13T14:00']);
  });

  it('leaves the schedule alone once a round is out', async () => {
    await schedule(line('2027-03-13T14:00Z'));
    await event.publish();
    await change({ date: '2027-03-20' });
    expect([details().date, ...times()]).toEqual(['2027-03-20', '2027-03-13T14:00']);
  });

  it('follows rounds that are planned for another day, and no other line', async () => {
    await change({ date: '2027-03-13' });
    await schedule(line('2027-03-12T20:00Z', null));
    expect(details().date).toBe('2027-03-13');
    await change({ date: '2027-03-14' });
    expect(times()).toEqual(['2027-03-13T20:00']);
    await schedule(line('2027-04-10T14:00Z'));
    expect(details().date).toBe('2027-04-10');
  });
});

describe('the logo', () => {
  const stored = () => event.write(({ reader, eventId }) => reader.lookUp('logos', 'eventId', [eventId]));

  it('is kept once, outside the facts and the journal, and is gone when removed', async () => {
    await event.run(setLogo, JPEG);
    const { id } = await event.run(setLogo, LOGO);
    expect(details().logoId).toBe(id);
    expect(await stored()).toMatchObject([{ id, base64: LOGO.toString('base64') }]);
    const actions = await event.write(({ reader }) => reader.actions({ from: 0, below: 99 }));
    expect(JSON.stringify([event.facts, actions])).not.toContain(LOGO.toString('base64'));
    await event.run(removeLogo);
    expect([details().logoId, await stored()]).toEqual([null, []]);
  });

  it('is refused if it is no picture, or too large in bytes or in pixels', async () => {
    const wide = Buffer.from(LOGO);
    wide.writeUInt32BE(1025, 16);
    await expectRefusal(event.run(setLogo, SVG), 'bad-file', /not a PNG, JPEG, or WebP/);
    for (const bytes of [wide, Buffer.concat([LOGO, Buffer.alloc(256 * 1024)])])
      await expectRefusal(event.run(setLogo, bytes), 'too-large', /256 kB.*1,024 pixels/);
  });

  it('stands in the way of no earlier undo, and is not replaced unseen', async () => {
    await change({ place: 'The gym' });
    const [{ id }] = await event.history();
    const desk = { id: 'second', seen: event.facts.event.lastAction };
    await event.run(setLogo, LOGO);
    await expectRefusal(event.act(removeLogo, { desk }), 'conflict');
    await event.undo(id);
    expect(details()).toMatchObject({ place: null, logoId: expect.any(String) });
  });
});

describe('the calendar file', () => {
  const file = () => calendarFile(publicFacts(event.facts), event.now);
  const spans = () => file().match(/^DT(START|END)[^\r]*/gm);

  it('needs a date, and takes the whole day without a schedule', async () => {
    await expectRefusal(file, 'not-found');
    await change({ date: '2027-12-31' });
    expect(spans()).toEqual(['DTSTART;VALUE=DATE:20271231', 'DTEND;VALUE=DATE:20280101']);
  });

  it("has an entry for each of the schedule's days in the event's zone, which keeps its id when it moves", async () => {
    await schedule(
      line('2027-03-13T23:00Z', null),
      line('2027-03-14T01:00Z'),
      line('2027-03-20T13:00Z', null),
    );
    expect(spans()).toEqual([
      'DTSTART:20270313T230000Z',
      'DTEND:20270314T013000Z',
      'DTSTART:20270320T130000Z',
      'DTEND:20270320T133000Z',
    ]);
    const ids = file().match(/^UID.*/gm);
    await change({ date: '2027-04-03' });
    expect([new Set(ids).size, file().match(/^UID.*/gm)]).toEqual([2, ids]);
  });

  it('escapes what was typed, and folds it at 75 bytes without cutting a letter', async () => {
    const long = 'ñ🐼'.repeat(60);
    await change({ date: '2027-03-13', place: 'Gym; 1 Oak St, C:\\', description: `A\nEND:VEVENT\n${long}` });
    const sent = Buffer.from(file()).toString();
    expect(sent.split('\r\n').filter((each) => Buffer.byteLength(each) > 75 || each.includes('\n'))).toEqual(
      [],
    );
    expect(sent.replaceAll('\r\n ', '').split('\r\n').slice(-5)).toEqual([
      'LOCATION:Gym\\; 1 Oak St\\, C:\\\\',
      `DESCRIPTION:A\\nEND:VEVENT\\n${long}`,
      'END:VEVENT',
      'END:VCALENDAR',
      '',
    ]);
  });
});

describe("an event's line in a list", () => {
  const states = () => [deskGlance(event.facts).state, publicGlance(event.facts).state];

  it('goes from upcoming to finished, but not in public while results are hidden', async () => {
    await event.draft();
    expect(states()).toEqual(['upcoming', 'upcoming']);
    await event.publish();
    expect(states()).toEqual(['playing', 'playing']);
    await event.finishRound();
    expect(states()).toEqual(['finished', 'finished']);
    await event.write((transaction) => transaction.updateEvent({ hiddenFromRound: 1 }));
    expect(states()).toEqual(['finished', 'playing']);
  });

  it('counts no withdrawn team, and in public none whose name is held', async () => {
    await event.addTeams([{ name: 'Gone', status: 'withdrawn' }]);
    await event.write((transaction) =>
      transaction.update('teams', event.team('Owls').id, { heldName: 'Owls' }),
    );
    expect([deskGlance(event.facts).teamCount, publicGlance(event.facts).teamCount]).toEqual([2, 1]);
  });
});
