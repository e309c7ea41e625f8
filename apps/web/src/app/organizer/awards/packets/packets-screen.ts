import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  signal,
  untracked,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import type { DeskPackets, PacketQuery } from '@plunge/contracts';
import { msg, verbatim } from '@plunge/i18n';
import { CertificateSelect } from '../../../packet/certificate-select';
import type { CertificateChoice } from '../../../packet/packet-certificates';
import { SchoolPacket } from '../../../packet/school-packet';
import { injectTranslator } from '../../../ui/language';
import { Attempt } from '../../controls/attempt';
import { NotReady } from '../../print/not-ready';
import { PrintLanguage } from '../../print/print-language';
import { PrintLanguageChoice } from '../../print/print-language-choice';
import { OpenEvent } from '../../state/open-event';
import { teamCompliments, unapprovedIn } from '../team-compliments';
import { InLanguage } from './in-language';
import { packetBatches } from './packet-batches';

@Component({
  selector: 'pc-packets-screen',
  imports: [CertificateSelect, InLanguage, NotReady, PrintLanguageChoice, RouterLink, SchoolPacket],
  providers: [PrintLanguage],
  templateUrl: './packets-screen.html',
  styles: `
    @media screen {
      .packets {
        display: grid;
        grid-template-columns: minmax(0, 56rem);
        gap: 2.5rem;
      }
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PacketsScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly printing = inject(PrintLanguage);
  private readonly compliments = teamCompliments();
  protected readonly unapproved = computed(() => unapprovedIn(this.compliments()));
  protected readonly loading = new Attempt();

  protected readonly each = signal<CertificateChoice>('team');
  protected readonly unrevealed = signal(false);
  protected readonly wanted = signal('');

  /** Changes with every action and every result, but not with each tap on a phone. */
  private readonly basis = computed(() => {
    const revisions = this.event.matches().map(({ revision }) => revision);
    return [this.event.id(), this.event.lastAction(), revisions, this.unrevealed()].join();
  });
  private readonly loaded = signal<{ basis: string; unrevealed: boolean; answer: DeskPackets } | undefined>(
    undefined,
  );
  protected readonly answer = computed(() => this.loaded()?.answer);
  protected readonly ready = computed(
    () =>
      this.loaded()?.unrevealed === this.unrevealed() &&
      !this.loading.failure() &&
      this.printing.readyInEach(),
  );

  /** All the schools, in several runs if they are many, and then each alone. */
  protected readonly choices = computed(() => {
    const packets = this.answer()?.packets ?? [];
    const runs = packetBatches(packets, this.each()).map((run, index, { length }) => ({
      key: String(index),
      label:
        length > 1
          ? msg('awards.packets.range', { first: run[0]?.name ?? '', last: run.at(-1)?.name ?? '' })
          : msg('awards.packets.all'),
      packets: run,
    }));
    const alone = packets.map((packet) => ({
      key: `/${packet.id}`,
      label: verbatim(packet.name ?? ''),
      packets: [packet],
    }));
    return [...runs, ...alone];
  });
  protected readonly chosen = computed(
    () => this.choices().find(({ key }) => key === this.wanted()) ?? this.choices()[0],
  );
  protected readonly shown = computed(() => this.chosen()?.packets ?? []);

  constructor() {
    effect(() => {
      this.basis();
      untracked(() => void this.load());
    });
  }

  /** One request at a time, and another after it if the event has moved on meanwhile. */
  protected load(): Promise<boolean> {
    return this.loading.run(async () => {
      while (this.loaded()?.basis !== this.basis()) {
        const [basis, unrevealed] = [this.basis(), this.unrevealed()];
        const query: PacketQuery = { unrevealed: unrevealed ? 'include' : 'omit' };
        const answer = await this.event.ask('GET ~/packets', { query });
        this.printing.alsoNeeded.set([...new Set(answer.packets.flatMap(({ language }) => language ?? []))]);
        this.loaded.set({ basis, unrevealed, answer });
      }
    });
  }

  protected print(): void {
    window.print();
  }
}
