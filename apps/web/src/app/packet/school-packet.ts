import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Packet, PacketList, PacketRound, PacketTeam } from '@plunge/contracts';
import { joined, msg, type Message } from '@plunge/i18n';
import { CertificatePage } from '../certificate/certificate-page';
import { certificateDate } from '../certificate/certificates';
import { logoUrl } from '../connection/logo-url';
import { injectTranslator } from '../ui/language';
import { Medal } from '../ui/medal';
import { shownCompliment } from '../ui/ready-compliments';
import { GameChart } from './game-chart';
import { packetCertificates, type CertificateChoice } from './packet-certificates';

/** One school's report and then its certificates, which lie sideways on the same upright paper. */
@Component({
  selector: 'pc-school-packet',
  imports: [CertificatePage, GameChart, Medal],
  templateUrl: './school-packet.html',
  styleUrl: './school-packet.css',
  host: {
    role: 'region',
    '[attr.aria-label]': "t('packet.title', { name: name() })",
    '[lang]': 't.language()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SchoolPacket {
  readonly packet = input.required<Packet>();
  readonly event = input.required<PacketList['event']>();
  readonly each = input.required<CertificateChoice>();

  protected readonly t = injectTranslator();
  protected readonly shownCompliment = shownCompliment;
  protected readonly name = computed(() => this.packet().name ?? this.t('packet.everyone'));
  protected readonly logo = computed(() => logoUrl(this.event().slug, this.event().details.logoId));
  protected readonly date = computed(() => {
    const { details, playedAt, timeZone } = this.event();
    return certificateDate(details.date, playedAt, timeZone);
  });
  protected readonly certificates = computed(() => packetCertificates(this.packet(), this.each()));

  /** Its division, and its players or the schools that share it. */
  protected about({ division, players, schools }: PacketTeam): string {
    // Each name is isolated, or two in a right-to-left script would change places.
    const names = (schools.length > 1 ? schools : players).map((name) => `\u2068${name}\u2069`).join(', ');
    return [division && this.t(division), names].filter(Boolean).join(' · ');
  }

  protected standing({ place, record, withdrawn }: PacketTeam): Message {
    const parts = [msg('packet.record', record), ...(withdrawn ? [msg('packet.withdrawn')] : [])];
    if (!place) return joined(parts, ' · ');
    const figures = { place: msg('common.ordinal', { place: place.place }), of: place.of };
    return joined([msg(place.final ? 'packet.place' : 'packet.placeSoFar', figures), ...parts], ' · ');
  }

  protected outcome({ outcome, points, against }: PacketRound): Message {
    return msg(`packet.outcome.${outcome}`, { points, against });
  }
}
