import { english } from '@plunge/i18n/catalogs';
import { findRuleSet, fullName, RULE_SETS } from '@plunge/rules';
import { PlayPage } from '../src/app/play/play-page';
import { GAMES } from './support/games';
import {
  alerts,
  all,
  button,
  check,
  choose,
  click,
  field,
  fill,
  find,
  open,
  reload,
  tap,
  text,
  texts,
  unfold,
} from './support/page';
import { aids, expectAidsOnlyAfterBothCall, score } from './support/scoring';

async function setUp(other = 'Foxes') {
  await open({ page: PlayPage }, '/play');
  await fill('One team', 'Owls');
  await fill('The other team', other);
}

async function deal(id: string) {
  await unfold('Pick another game');
  await tap(english(fullName(findRuleSet(id)!)));
}

/** With a parent keeping score. The Owls sit on the left and go first. */
async function start(id?: string) {
  await setUp();
  await check('Someone who is not playing keeps score');
  await tap('Start the match');
  await (id ? deal(id) : tap('Play this game'));
}

describe('pads', () => {
  it.each(RULE_SETS)('plays $id to a result', async ({ id, mechanic }) => {
    const [taps, owls, foxes] = GAMES[id];
    await start(id);
    expect(all('button', 'Owls won the game')).toHaveLength(1);
    expect(all('button', /^Tie$/)).toHaveLength(mechanic === 'tricks' ? 0 : 1);
    await tap(...taps);
    expect(score()).toEqual([owls, foxes]);
  });

  it('offers an option only to the team that may use it, and brings it back with undo', async () => {
    const offered = () => texts(all('button', /call Flip-It/)).join();
    await start('womens/play-the-dates');
    expect(offered()).toMatch(/^Foxes[^,]*$/);
    await tap('Foxes call Flip-It');
    expect(text()).toContain('Flip-It used');
    expect(offered()).toBe('');
    await tap(/^Undo/);
    expect(offered()).toMatch(/^Foxes[^,]*$/);
    await tap('Foxes took the trick');
    expect(offered()).toMatch(/^Owls[^,]*$/);
  });

  it("keeps a race's timer through a reload, and only advises", async () => {
    await start();
    const called = Date.now();
    await tap('Owls called first');
    jest.setSystemTime(called + 44_400);
    await reload();
    expect(text(find('timer'))).toMatch(/15 s\s*left to call/);
    jest.setSystemTime(called + 60_500);
    await tap('Foxes called too');
    expect(text(find('timer'))).toMatch(/61 s\s*called late/);
    await tap('Owls wrong', 'Foxes right');
    expect(score()).toEqual([0, 10]);
  });
});

// Most of these reload the page with a checker half filled in, which must lose nothing.
describe('checkers', () => {
  const verdict = () => texts('pc-verdict [role=alert]').join();
  const take = () => click(document.querySelector('pc-verdict button')!);

  async function readCard(card: string, era: number, ...icons: string[]) {
    await choose('Primary Era', era, find('group', card));
    for (const icon of icons) await click(button(icon, find('group', card)));
  }

  it('takes four taps a hand, and goes from the first caller to a steal', async () => {
    await start();
    await tap('Owls called first', 'John Quincy Adams 6', 'John Adams 2');
    expect(button('John Adams 2').disabled).toBe(true);
    await tap('Polk 11', 'Taft 27');
    expect(verdict()).toContain('John Adams belongs before John Quincy Adams.');
    await take();

    expect(text()).toContain('Chance to steal: check Foxes');
    await tap('Check the cards');
    expect(text()).toContain('Foxes, hand 1 of 3');
    await tap('Arthur 21', 'Benjamin Harrison 23', 'Cleveland 22 & 24', 'McKinley 25');
    expect(verdict()).toBe('This hand is right.');
    await tap('George W. Bush 43', 'Clinton 42', 'Obama 44', 'Biden 46');
    expect(verdict()).toContain('Out of order');
    await reload();
    expect(text()).toContain('Foxes, hand 2 of 3');
    await tap('Overrule: this hand is right', 'Reagan 40', 'Washington 1', 'Remove Washington 1');
    await tap('Obama 44', 'Biden 46', 'Trump 45 & 47');
    expect(verdict()).toBe('All three hands are right.');
    await take();
    expect(score()).toEqual([0, 10]);
  });

  it('warns of a year outside the period, and still judges it', async () => {
    await start('tournament/play-the-dates');
    await tap('1800s blue backs');
    await unfold('Check the years');
    await tap('“before”');
    await fill('Year led by Owls', '1876');
    await fill('Year played by Foxes', '1620');
    expect(text()).toContain('1620 is outside the time period');
    expect(verdict()).toBe('The trick goes to Foxes.');
    await fill('Year played by Foxes', '162');
    expect(verdict()).toBe('');
    await fill('Year played by Foxes', '1620');
    await take();
    expect(field('Year led by Foxes').value).toBe('');
  });

  it('keeps the anchor year from trick to trick, and needs the icons to match', async () => {
    await start('womens/play-the-dates-icon');
    await unfold('Check the years and icons');
    await tap('“anchor”');
    await fill('Anchor year', '1920');
    await fill('Year led', '1910');
    await fill('Year played', '1930');
    await choose('Icon led', 'Law');
    expect(verdict()).toBe('The trick goes to Owls.');
    await reload();
    expect(field('Year played').value).toBe('1930');
    await choose('Icon played', 'Law');
    expect(verdict()).toBe('The trick goes to Foxes.');
    await tap('Overrule: trick to Owls', '“anchor”');
    expect(text()).toContain('Trick 2 of 8: Owls to lead');
    expect([field('Anchor year').value, field('Icon led').value]).toEqual(['1920', 'None']);
  });

  it('matches era cards on any icon', async () => {
    await start('womens/icon-era-clash');
    await unfold('Check for a match');
    await readCard("The leader's card", 6, 'Performers', 'STEM+');
    await readCard("The other team's card", 3, 'Creatives');
    expect(verdict()).toBe('No era or icon matches. The trick goes to Owls.');
    await reload();
    await readCard("The other team's card", 3, 'STEM+');
    expect(verdict()).toBe('Both cards have STEM+. The trick goes to Foxes.');
  });

  it('checks both groups of a race in turn', async () => {
    await start('womens/notable-connections');
    await tap('Owls called first');
    await unfold('Check the groups');
    for (const [place, era] of [2, 4, 3].entries())
      await readCard(`Group 1, card ${place + 1}`, era, 'Creatives');
    await tap('Next group');
    for (const [place, era] of [6, 7, 1].entries()) await readCard(`Group 2, card ${place + 1}`, era);
    await reload();
    expect(verdict()).toContain('not three eras in a row');
    await take();
    await tap('Foxes too late');
    expect(score()).toEqual([5, 5]);
  });

  it('checks first names as they are typed', async () => {
    await start('womens/dashing-notables');
    await tap('Owls called first');
    await unfold('Check the A to Z order');
    await fill('First names', 'Ida, Sally\nrosa');
    await reload();
    expect(field('First names').value).toBe('Ida, Sally\nrosa');
    expect(verdict()).toContain('rosa belongs before Sally.');
    await tap('Overrule: Owls right');
    expect(score()).toEqual([10, 0]);
  });

  it("hides a president's clues until they are asked for", async () => {
    await start('tournament/whos-the-president');
    await unfold("Look up a president's clues");
    expect(document.body.textContent).not.toContain('Aaron Burr, George Clinton');
    await tap('Jefferson 3');
    expect(text()).toContain('Aaron Burr, George Clinton');
    await unfold('Full rules');
    expect(all('heading', 'Who wins')).toHaveLength(1);
  });

  it('shows no answers to players who keep their own score', async () => {
    await setUp();
    await tap('Start the match', 'Play this game');
    await expectAidsOnlyAfterBothCall();
    await deal('tournament/whos-the-president');
    expect(all('heading', "Who's the President?")).toHaveLength(1);
    expect(aids()).toEqual([]);
  });
});

describe('the match', () => {
  it('is remembered in the middle of a game, with its sides and "What to do" folded', async () => {
    await start();
    await tap('Owls won the game', 'Play this game');
    await unfold('What to do');
    await tap('Foxes took the trick', 'Swap sides');
    await reload();
    expect(score()).toEqual([0, 10]);
    expect(text()).toContain('Trick 2 of 6: Foxes to lead');
    expect(text()).not.toContain('read a fact');
    await unfold('What to do');
    expect(text()).toContain('read a fact');
    await tap('New match', 'Back to the last match', /^Undo/);
    expect(text()).toContain('Trick 1 of 6: Owls to lead');
  });

  it('starts again at nothing after "New match"', async () => {
    await start();
    await tap('Owls won the game', 'New match', 'Start the match', 'Play this game', 'Foxes won the game');
    expect(score()).toEqual([0, 10]);
  });

  it('needs two different names and cards for a game, and suggests only what those cards allow', async () => {
    await setUp(' owls');
    await tap('Start the match');
    expect(alerts()).toContain('same name');
    await fill('The other team', 'Foxes');
    for (const pack of all('checkbox', /cards$/)) if (pack.matches(':checked')) await click(pack);
    expect(alerts()).toContain('No game can be played');
    await check("Women's era cards");
    await tap('Start the match');
    expect(all('heading', "Icon Era Clash (Women's)")).toHaveLength(1);
  });

  it('goes on, with a plain warning, when storage is damaged or full', async () => {
    localStorage.setItem('plunge.table-play', '{"version":1,"choices":{}}');
    jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    await setUp();
    expect(alerts()).toContain('could not be read');
    await tap('Start the match', 'Play this game', 'Owls won the game');
    expect(alerts()).toContain("can't save");
    expect(score()).toEqual([10, 0]);
  });
});
