import type { RosterPreview } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { request, RequestFailure } from '../../../connection/http';
import { withinLimit } from '../../controls/within-limit';
import type { ListKind } from './people-question';

/** A list, and what the organizer has said about how to read it. */
export interface RosterSource {
  source: string | File;
  columns?: (string | null)[];
  encoding?: string;
  list?: ListKind;
}

/** Neither, for an empty box. */
export interface RosterRead {
  roster?: RosterPreview;
  failure?: RequestFailure;
}

export async function readRoster({ source, columns, encoding, list }: RosterSource): Promise<RosterRead> {
  const typed = typeof source === 'string';
  if (typed && source.trim() === '') return {};
  if (!typed && !(await readable(source))) {
    return {
      failure: new RequestFailure('bad-file', msg('roster.fileUnreadable')),
    };
  }
  try {
    const body = withinLimit(typed ? new Blob([source]) : source);
    const query = { typed: String(typed), columns: columns?.join(), encoding: encoding || undefined, list };
    return { roster: await request('POST rosters', { query, body }) };
  } catch (error) {
    if (error instanceof RequestFailure) return { failure: error };
    throw error;
  }
}

/** Sending a folder, or a file saved again since it was chosen, would fail as if the network had. */
function readable(file: File): Promise<boolean> {
  return file
    .slice(0, 1)
    .arrayBuffer()
    .then(
      () => true,
      () => false,
    );
}
