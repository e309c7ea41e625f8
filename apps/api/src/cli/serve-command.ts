import { OrganizersService } from '../access/organizers.service';
import { placeName } from './data-place';
import { listen, networkNotice, openServer, untilStopped, type ServeOptions } from './serving';
import type { Terminal } from './terminal';

export async function serveCommand(options: ServeOptions, terminal: Terminal): Promise<void> {
  const server = await openServer(options);
  try {
    const origins = await listen(server, options);
    const stopped = untilStopped();
    // Only once the port is ours: a second start by mistake must not cancel the link that the first one printed.
    const token = await server.app.get(OrganizersService).newSetupToken();
    const desk = token
      ? `To begin, open this set-up link. It works once:\n\n  ${origins.here}/desk/setup#${token}`
      : `The organizer's desk is at\n\n  ${origins.here}/desk`;
    terminal.out(
      `\nPlunge Console is running, with its data in ${placeName(options)}\n${options.publicUrl ? '' : networkNotice(origins)}\n${desk}\n\nKeep this window open. Ctrl+C stops it.\n`,
    );
    await stopped;
  } finally {
    await server.close();
  }
}
