import { ChangeDetectionStrategy, Component, computed, inject, input, model } from '@angular/core';
import type { FieldChange, RosterChanges } from '@plunge/contracts';
import { allOf, joined, messageOf, messagesOf, msg, type Message } from '@plunge/i18n';
import { TEAM_STATUSES } from '@plunge/tournament';
import { OpenEvent } from '../state/open-event';
import { injectTranslator } from '../../ui/language';
import { divisionNamed } from './division-named';

const NAMES_SHOWN = 30;
const NAMES_SHOWN_IF_UNCHANGED = 8;

/** What saving a list would do to the event's teams. */
@Component({
  selector: 'pc-roster-changes',
  template: `
    <section class="notice plain stack tight" [attr.aria-label]="t('teams.changes')">
      <p role="status">
        <strong class="display">{{ summary() }}</strong>
      </p>
      @if (lines().length) {
        <ul class="plain-list stack tight small">
          @for (line of lines(); track $index) {
            <li>
              <strong>{{ line.lead }}:</strong> {{ line.text }}
            </li>
          }
        </ul>
      }
      @if (missing().length; as count) {
        <label class="choice"
          ><input #box type="checkbox" [checked]="removing()" (change)="removing.set(box.checked)" />{{
            t('teams.removeMissing', { count, source: source() })
          }}</label
        >
      }
    </section>
    @for (effect of effects(); track $index) {
      <p class="notice warn">{{ t(effect) }}</p>
    }
  `,
  host: { class: 'stack tight' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RosterChangesView {
  readonly changes = input.required<RosterChanges>();
  /** The list is meant as the whole roster. */
  readonly revising = input.required<boolean>();
  readonly fromFile = input.required<boolean>();
  readonly removing = model.required<boolean>();

  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  /** A list of new teams alone says nothing about the rest. */
  protected readonly missing = computed(() => {
    const { teams, missing } = this.changes();
    const whole = this.revising() || this.removing() || teams.some(({ outcome }) => outcome !== 'new');
    return whole ? missing : [];
  });
  protected readonly source = computed(() => (this.fromFile() ? 'file' : 'list'));
  protected readonly effects = computed(() => messagesOf(this.changes(), 'effects'));
  protected readonly summary = computed(() => {
    const { teams } = this.changes();
    const countOf = (wanted: string): number => teams.filter(({ outcome }) => outcome === wanted).length;
    const counts = [
      ['teams.changedCount', countOf('changed')],
      ['teams.newCount', countOf('new')],
      ['teams.missingCount', this.missing().length],
    ] as const;
    const parts = counts
      .filter(([, count]) => count > 0)
      .map(([key, count]) => this.t(key, { count, source: this.source() }));
    return parts.join(', ') || this.t('teams.noChanges');
  });

  protected readonly lines = computed(() => {
    const { teams } = this.changes();
    const groups = new Map<string, { names: string[]; most: number }>();
    const group = (lead: string, name: string, most = NAMES_SHOWN): void =>
      void (groups.get(lead)?.names.push(name) ?? groups.set(lead, { names: [name], most }));
    for (const team of teams)
      if (team.outcome === 'new')
        group(this.t('teams.newIn', { division: messageOf(team, 'division') }), team.name);
    for (const { name, outcome } of this.missing()) {
      const lead = this.t(`teams.fate.${outcome}`, { source: this.source() });
      group(lead, name, outcome === 'kept' ? NAMES_SHOWN_IF_UNCHANGED : NAMES_SHOWN);
    }
    for (const { name, outcome } of teams)
      if (outcome === 'same') group(this.t('teams.unchanged'), name, NAMES_SHOWN_IF_UNCHANGED);
    return [
      ...teams
        .map((team) => ({
          lead: team.name,
          text: this.t(
            joined([...team.changes.map((change) => this.describe(change)), ...messagesOf(team, 'notes')]),
          ),
        }))
        .filter(({ text }) => text !== ''),
      ...[...groups].map(([lead, { names, most }]) => ({ lead, text: this.t(allOf(names, most)) })),
    ];
  });

  private describe({ field, from, to }: FieldChange): Message {
    if (field !== 'players')
      return msg(`teams.changed.${field}`, { from: this.shown(field, from), to: this.shown(field, to) });
    const added = to.filter((name) => !from.includes(name));
    const dropped = from.filter((name) => !to.includes(name));
    return joined([
      ...(added.length > 0 ? [msg('teams.playersAdded', { names: added.join('; ') })] : []),
      ...(dropped.length > 0 ? [msg('teams.playersRemoved', { names: dropped.join('; ') })] : []),
      msg('teams.playersInAll', { count: to.length }),
    ]);
  }

  private shown(field: FieldChange['field'], values: readonly string[]): Message {
    const [first] = values;
    if (!first) return msg('teams.noValue');
    if (field === 'division') return divisionNamed(this.event.divisions(), first);
    const status = field === 'status' && TEAM_STATUSES.find((each) => each === first);
    return status ? msg(`roster.status.${status}`) : joined(values, '; ');
  }
}
