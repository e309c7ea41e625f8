import pg from 'pg';

/**
 * A lost connection is reported by its next query. It is also an event, which with no listener would end the process,
 * and there is a moment with none between the pool handing a connection out and TypeORM taking it.
 */
export class PostgresClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(config);
    this.on('error', () => undefined);
  }
}
