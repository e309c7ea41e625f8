import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { NewTeam } from '@plunge/contracts';
import { Refusal } from '@plunge/event';
import { createDemoEvent } from '../demo/demo-event';
import demoTeams from '../demo/demo-teams.json';
import { Simulation } from '../demo/simulation';
import { rm } from '../retrying-fs';
import { encodingNote, type EncodingOptions } from './encodings';
import { listen, networkNotice, openServer, untilStopped, type ServeOptions } from './serving';
import { readTeamsFile } from './teams-file';
import { CommandRefusal, type Terminal } from './terminal';

export interface DemoOptions extends ServeOptions, EncodingOptions {
  teams?: string;
  played: number;
  still?: boolean;
}

/** Everybody is present, whatever the file says, since every team plays every round. */
async function rosterOf({ teams: file, encoding }: DemoOptions, terminal: Terminal): Promise<NewTeam[]> {
  const wayOn = 'The demo takes only teams, with "Team" above their names.';
  const read = file ? await readTeamsFile(file, { encoding }, wayOn) : undefined;
  terminal.err(encodingNote({ teams: read?.reading.encoding }));
  const teams = read
    ? read.teams
    : demoTeams.map(({ name, school }) => ({ name, schools: [school], division: '', players: [] }));
  return teams.map(({ name, schools, division, players }) => ({
    name,
    schools,
    division,
    players,
    status: 'present',
  }));
}

export async function demoCommand(options: DemoOptions, terminal: Terminal): Promise<void> {
  const teams = await rosterOf(options, terminal);
  const folder = await mkdtemp(join(tmpdir(), 'plunge-demo-'));
  const server = await openServer({ ...options, data: folder, database: undefined });
  try {
    const { event, by, signInToken } = await createDemoEvent(server.app, teams);
    const simulation = new Simulation(server.app, by);
    if (options.played > 0)
      terminal.out(`Playing the first ${options.played === 1 ? 'round' : `${options.played} rounds`}…\n`);
    for (let round = 0; round < options.played; round++) await simulation.playRound();
    await simulation.startRound();

    const origins = await listen(server, options);
    const stopped = untilStopped();
    const publicPage = `/?event=${event.slug}`;
    terminal.out(
      [
        '\nThe demo is running. Nothing in it is kept.',
        networkNotice(origins, publicPage),
        `  Desk (signs in once)  ${origins.here}/desk/link#${signInToken}`,
        `  A free table          ${origins.here}/m#${await simulation.freeTableCode()}`,
        `  Public page           ${origins.here}${publicPage}`,
        // A projector draws its QR code from its own address, which must be one that phones can reach.
        `  Projector             ${origins.network[0] ?? origins.here}/projector?event=${event.slug}`,
        '\nCtrl+C stops it.\n',
      ].join('\n'),
    );
    await (options.still ? stopped : simulation.playOn(stopped));
  } catch (error) {
    throw error instanceof Refusal ? new CommandRefusal(error.message) : error;
  } finally {
    await server.close();
    await rm(folder, { recursive: true, force: true });
  }
}
