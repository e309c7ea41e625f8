import { Controller } from '@nestjs/common';
import type { Arrival, Hosting, NewArrival, OldAddresses, TableAddress } from '@plunge/contracts';
import {
  endedPhoneTest,
  forgetOldAddresses,
  notePhoneArrival,
  noteTableAddress,
  startPhoneTest,
  type Actor,
  type Table,
} from '@plunge/event';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Site } from '../../site';
import { Database } from '../../storage/database/database';
import { EventEntity } from '../../storage/entities/event-tables';
import type { Organizer } from '../../storage/entities/organizer';
import { isOwnAddress, networkAdapters, networkOrigins } from '../addresses';
import { Route } from '../route';

const SYSTEMS: Partial<Record<NodeJS.Platform, Hosting['system']>> = { win32: 'windows', darwin: 'macos' };

/** How phones reach the server: its addresses, the test with a phone, and addresses that have changed. */
@Controller()
export class ReachingController {
  constructor(
    private readonly database: Database,
    private readonly site: Site,
  ) {}

  @Route('GET hosting')
  hosting(_organizer: Organizer, { request }: FastifyReply): Hosting {
    const addresses = this.addresses(request);
    if (this.isHosted(request)) return { addresses, adapters: [], system: 'hosted' };
    const adapters = networkAdapters(this.site.options.host, request.socket.localPort ?? 0);
    return { addresses, adapters, system: SYSTEMS[process.platform] ?? 'linux' };
  }

  @Route('POST ~/phone-test')
  startPhoneTest(by: Actor): Promise<void> {
    return this.database.write(by.eventId, startPhoneTest);
  }

  @Route('POST phone-test/arrivals')
  async arrive(body: NewArrival, { request }: FastifyReply): Promise<Arrival> {
    // Read first, so that a wrong link costs no write and does not tell whether its event exists.
    const event = await this.database.read((manager) => manager.findOneBy(EventEntity, { id: body.eventId }));
    if (event?.phoneTest?.id !== body.token) throw endedPhoneTest();
    // Behind a proxy on the same computer, every caller has the server's own address.
    if (!this.isHosted(request) && isOwnAddress(this.site.addressOf(request.raw)))
      return { device: 'server' };
    if (!body.handheld) return { device: 'computer' };
    await this.database.write(body.eventId, notePhoneArrival, body);
    return { device: 'phone' };
  }

  @Route('POST table/addresses')
  noteTableAddress(table: Table, body: TableAddress, { request }: FastifyReply): Promise<void> {
    return this.database.write(table.eventId, noteTableAddress, table.id, body, this.addresses(request));
  }

  @Route('POST ~/old-addresses/forget')
  forgetOldAddresses(by: Actor, body: OldAddresses): Promise<void> {
    return this.database.act(by, forgetOldAddresses, body);
  }

  private addresses({ socket }: FastifyRequest): string[] {
    const { host, publicUrl } = this.site.options;
    return publicUrl ? [publicUrl] : networkOrigins(host, socket.localPort ?? 0);
  }

  private isHosted({ headers }: FastifyRequest): boolean {
    return !!this.site.options.publicUrl || 'x-forwarded-for' in headers;
  }
}
