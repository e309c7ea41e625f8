import type { Drive } from '@plunge/contracts';
import { Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';
import type { StarterSettings } from './starter-settings';

/** What `plunge open` gives its server. No other server has one. */
export interface Starter {
  dataFolder: string;
  /** A secret that is new at each start. It is in the data folder, so only the computer's user can read it. */
  key: string;
  settings: StarterSettings;
  findDrives(): Promise<Drive[]>;
  stop(): void;
}

export function starterOf({ starter }: { starter?: Starter }): Starter {
  if (starter) return starter;
  throw new Refusal('not-found', msg('server.starter.only'));
}
