// What the desk suggests pasting must be read as it says, in each language.
import { TRANSLATORS } from '@plunge/i18n/catalogs';
import { readResults } from './results/read-results';
import { readTeams } from './teams/read-teams';
import { text } from './testing/files';

const TEAMS = ['Owls', 'Hawks'].map((name) => ({ name, division: '' }));

describe.each(Object.entries(TRANSLATORS))('in %s', (_language, t) => {
  function header(hint: string, ...names: string[]): string {
    const labels = names.map((name) => t({ key: `roster.${name}` }));
    for (const label of labels) expect(hint).toContain(label);
    return labels.join();
  }

  it("reads a roster's suggested headers, and a status as the desk shows it", async () => {
    const statuses = ['expected', 'present', 'late', 'withdrawn'] as const;
    const { teams } = await readTeams(
      text(
        header(t('roster.hint'), 'team', 'school', 'division', 'players', 'status'),
        ...statuses.map(
          (status, at) => `Owls ${at},Oak,Junior,Ada ${'ABCD'[at]},${t(`roster.status.${status}`)}`,
        ),
      ),
    );
    expect(teams[0]).toMatchObject({
      name: 'Owls 0',
      schools: ['Oak'],
      division: 'Junior',
      players: ['Ada A'],
    });
    expect(teams.map(({ status }) => status)).toEqual(statuses);
  });

  it('reads the example as teams', async () => {
    const names = t('roster.example').split('\n');
    expect((await readTeams(text(...names), { typed: true })).teams.map(({ name }) => name)).toEqual(names);
  });

  it.each([
    [['pointsA', 'pointsB'], '35,5'],
    [['score'], '35-5'],
  ])('reads results under %s', async (columns, cells) => {
    const top = header(t('roster.resultsHint'), 'round', 'teamA', 'teamB', 'note', ...columns);
    const { meetings } = await readResults(
      text(top, `1,Owls,Hawks,,${cells}`, '2,Owls,Hawks,forfeit'),
      TEAMS,
    );
    expect(meetings).toMatchObject([{ round: 1, a: 'Owls', points: { a: 35, b: 5 } }, { kind: 'forfeit' }]);
  });
});
