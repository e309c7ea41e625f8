import type { TableView } from '@plunge/contracts';
import { request } from '../../connection/http';

/** Tells the desk at which address this phone keeps a table's sheets, so that they are missed if that address goes. */
export class TableAddress {
  /** The earlier address whose sheets this page was opened with. */
  carriedFrom?: string;
  private lastReport?: string;

  constructor(private readonly code: string) {}

  report({ addresses = [], matches }: TableView, allSent: boolean): void {
    // A tent that was only tried before the first match leaves nothing behind.
    if (matches.length === 0 && addresses.length === 0) return;
    const carriedFrom = addresses.find((each) => allSent && each === this.carriedFrom);
    // The server ignores an address such as localhost, so it is told only once for each match.
    const report = `${matches.at(-1)?.id} ${carriedFrom}`;
    if (report === this.lastReport || (!carriedFrom && addresses.includes(location.origin))) return;
    this.lastReport = report;
    const body = { address: location.origin, carriedFrom };
    request('POST table/addresses', { body, tableCode: this.code }).catch(
      () => (this.lastReport = undefined),
    );
  }
}
