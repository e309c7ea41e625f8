import { basisOf, pairingInput, Rows } from '@plunge/event';
import { Database } from '../../src/storage/database/database';
import { useServer } from '../support/test-server';
import { KeptRelease } from './kept-release';

describe.each(KeptRelease.all())('a Swiss round that release $version paired', (release) => {
  const server = useServer();

  it('has the basis that it is given now, so an upgrade outdates no draft', async () => {
    const { id } = await server.organizer.ok('POST', 'event-files', release.bytes('event.plunge'));
    const facts = await server.server.app.get(Database).facts(id);
    const stage = { ...facts.stages.where('kind', 'swiss')[0], roster: null };
    const rounds = facts.rounds.where('stageId', stage.id);
    // The desk entered its results after the second round had been paired.
    const matches = new Rows(
      facts.matches.all.map((match) =>
        match.result?.source === 'desk' ? { ...match, result: null } : match,
      ),
    );
    const bases = rounds.map((_, index) => {
      const then = { ...facts, matches, rounds: new Rows(rounds.slice(0, index)), adjustments: new Rows([]) };
      return basisOf(pairingInput(then, stage));
    });
    expect(bases).toEqual([rounds[0].basis, rounds[1].basis]);
  });
});
