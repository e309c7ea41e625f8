import type { Packet } from '@plunge/contracts';
import { packetCertificates, type CertificateChoice } from '../../../packet/packet-certificates';
import { BATCH } from '../../print/batch';

const TEAMS_ON_A_PAGE = 2;

/** The packets in runs that a browser can print at once. No packet is split. */
export function packetBatches(packets: readonly Packet[], each: CertificateChoice): Packet[][] {
  const batches: Packet[][] = [];
  let room = 0;
  for (const packet of packets) {
    const pages = Math.ceil(packet.teams.length / TEAMS_ON_A_PAGE) + packetCertificates(packet, each).length;
    if (pages > room) {
      batches.push([]);
      room = BATCH;
    }
    batches.at(-1)?.push(packet);
    room -= pages;
  }
  return batches;
}
