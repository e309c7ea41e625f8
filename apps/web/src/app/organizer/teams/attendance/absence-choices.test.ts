import type { DeskDivision, DeskMatch, DeskTeam } from '@plunge/contracts';
import { TRANSLATORS } from '@plunge/i18n/catalogs';
import { absenceChoices } from './absence-choices';

const OWLS = { id: 'Owls', status: 'present', excusedRound: null } as DeskTeam;
const MATCH = { roundId: 'round', a: 'Owls', b: 'Hawks', result: null, doubts: [] } as unknown as DeskMatch;

function choices(language: 'en' | 'es', missedRounds: string): Record<string, string> {
  const t = TRANSLATORS[language];
  const rounds = [{ id: 'round', number: 1, published: true }];
  const division = {
    scoring: { missedRounds },
    stages: [{ kind: 'swiss', firstRound: 1, plannedRounds: 3, rounds }],
  } as DeskDivision;
  return Object.fromEntries(
    absenceChoices(OWLS, division, [MATCH], (id) => id).map(({ label, effect }) => [t(label), t(effect)]),
  );
}

it('says what each choice does to the team and to its opponent', () => {
  expect(choices('en', 'draw')).toEqual({
    'Excuse from round 1': expect.stringMatching(/canceled.*points for a tie.*Hawks gets a bye/),
    'Forfeit round 1': 'This team gets 0 points and a loss. Hawks wins and gets the points for a bye.',
    'Neither team came': 'This team and Hawks each get 0 points and a loss in round 1.',
    'Excuse from round 2': expect.stringMatching(/sits out.*points for a tie/),
    Withdraw: expect.stringMatching(/left for good.*It forfeits to Hawks now\.$/),
  });
});

it('says so in Spanish, by what the division gives for a missed round', () => {
  expect(choices('es', 'zero')['Justificar ausencia en la ronda 1']).toMatch(
    /no recibe puntos por las rondas que no juegue\. El equipo Hawks recibe un descanso/,
  );
});
