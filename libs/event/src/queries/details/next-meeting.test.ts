import { LIMITS } from '@plunge/contracts';
import { MemoryEvent } from '../../testing/memory-event';
import { pairingInput } from '../play/drafts';
import { opponentsAfter } from '../play/earlier-opponents';
import { meetingsName, nextMeetingDate, nextMeetingName } from './next-meeting';

it.each([
  ['Room 12', 'Room 12 #2', 'Room 12'],
  ['Grade 5 Club #9', 'Grade 5 Club #10', 'Grade 5 Club'],
  ['Plunge Club, week 3', 'Plunge Club, week 4', 'Plunge Club'],
  ['Reunión 1: quinto grado', 'Reunión 2: quinto grado', 'quinto grado'],
  ['Week 1', 'Week 2', 'Week 1'],
])('follows %s with %s', (name, next, together) => {
  expect([nextMeetingName({ name }), meetingsName(name)]).toEqual([next, together]);
});

it('shortens a name to make room for its number', () => {
  expect(nextMeetingName({ name: 'x'.repeat(LIMITS.nameLength) })).toBe(
    `${'x'.repeat(LIMITS.nameLength - 3)} #2`,
  );
});

it.each([
  ['a week on', '2026-04-17', null, '2026-04-17', '2026-04-24'],
  ['after the same gap as before', '2026-04-17', '2026-04-03', '2026-04-18', '2026-05-01'],
  ['today, if that is the day', '2026-04-17', null, '2026-04-24', '2026-04-24'],
  ['on the same weekday after a break', '2026-04-17', null, '2026-05-05', '2026-05-08'],
  ['a week after two on one day', '2026-04-17', '2026-04-17', '2026-04-17', '2026-04-24'],
  ['a week after the first round of one with no date', null, null, '2026-04-19', '2026-04-25'],
])('dates the next meeting %s', async (_, date, lastDate, today, expected) => {
  const event = await MemoryEvent.create(['Owls', 'Foxes']);
  await event.publish();
  await event.write((write) =>
    write.updateEvent({ date, meeting: lastDate && { earlierIds: ['x'], lastDate } }),
  );
  expect(nextMeetingDate(event.facts, Date.parse(`${today}T23:30-04:00`))).toBe(expected);
});

it('weighs the latest opponents most, and forgets a draft, a team that has left and the distant past', async () => {
  const event = await MemoryEvent.create(['Owls', 'Foxes', 'Hawks', 'Otters']);
  expect(pairingInput(event.facts, event.facts.stages.all[0])).not.toHaveProperty('earlier');
  await event.publish();
  await event.finishRound();
  await event.draft();
  const [played] = event.facts.matches.all.filter(({ result }) => result);
  const [third, fourth] = event.facts.teams.all.filter(({ id }) => id !== played.a && id !== played.b);
  const earlierOpponents = [
    { teamId: third.id, weight: 100 },
    { teamId: fourth.id, weight: 1 },
    { teamId: 'gone', weight: 100 },
  ];
  expect(opponentsAfter(event.facts, { ...event.facts.teams.get(played.a), earlierOpponents })).toEqual([
    { teamId: played.b, weight: 100 },
    { teamId: third.id, weight: 75 },
  ]);
});
