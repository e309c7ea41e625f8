import iconv from 'iconv-lite';
import { readResults } from '../results/read-results';
import { readTeams } from '../teams/read-teams';
import { refusalOf, workbook } from '../testing/files';

const NAME = 'Zoë’s Piñatas';
const TEAMS = `Team,School\r${NAME},Oak Hill\r`;

describe('the encoding of a text file', () => {
  it.each(['macintosh', 'windows-1252', 'UTF-16LE', 'UTF-16BE'])('can be chosen: %s', async (encoding) => {
    expect(await readTeams(iconv.encode(TEAMS, encoding), { encoding })).toMatchObject({
      teams: [{ name: NAME }],
      reading: { encoding, format: `CSV with commas, ${encoding}` },
    });
    const results = iconv.encode(`Round,Team A,Team B,Points A,Points B\r1,${NAME},BYE,,`, encoding);
    expect(await readResults(results, [{ name: NAME, division: '' }], { encoding })).toMatchObject({
      meetings: [{ kind: 'bye', a: NAME }],
      reading: { encoding },
    });
  });

  it('is given with a refusal', async () => {
    const { reading } = await refusalOf(readTeams(iconv.encode('\ufeffCrew,Coach', 'UTF-16LE')));
    expect(reading.encoding).toBe('UTF-16LE');
  });

  it('is asked for where UTF-16 has no mark', async () => {
    expect((await refusalOf(readTeams(iconv.encode(TEAMS, 'UTF-16BE')))).message).toContain(
      'If it is UTF-16',
    );
  });

  it('is refused by name if it is unknown', async () => {
    const { message } = await refusalOf(readTeams(Buffer.from(TEAMS), { encoding: 'klingon' }));
    expect(message).toContain('The encoding "klingon" cannot be read');
  });

  it('is not guessed for typed text, however short', async () => {
    expect((await readTeams(Buffer.from('A\n'), { typed: true })).teams).toMatchObject([{ name: 'A' }]);
  });

  it('does not apply to a workbook', async () => {
    const { teams, reading } = await readTeams(await workbook({ Teams: [['Team'], [NAME]] }), {
      encoding: 'macintosh',
    });
    expect([teams[0].name, reading.encoding]).toEqual([NAME, undefined]);
  });
});
