import { ChangeDetectionStrategy, Component, computed, input, model } from '@angular/core';
import type { FieldChange, RosterChanges } from '@plunge/contracts';
import { counted, listed } from '../../ui/wording';

const NAMES_SHOWN = 30;
const LABELS = { name: 'Name', schools: 'School', division: 'Division', status: 'Status' };

function describe({ field, from, to }: FieldChange): string {
  if (field !== 'players')
    return `${LABELS[field]}: ${to.join('; ') || 'none'} (was ${from.join('; ') || 'none'}).`;
  const added = to.filter((name) => !from.includes(name));
  const dropped = from.filter((name) => !to.includes(name));
  return [
    added.length > 0 && `Adds ${added.join('; ')}.`,
    dropped.length > 0 && `Takes off ${dropped.join('; ')}.`,
    `${counted(to.length, 'player')} in all.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What saving a list would do to the event's teams. */
@Component({
  selector: 'pc-roster-changes',
  template: `
    <section class="notice plain stack tight" aria-label="What will change">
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
          ><input #box type="checkbox" [checked]="removing()" (change)="removing.set(box.checked)" />Remove
          the {{ count === 1 ? 'team that is' : count + ' teams that are' }} {{ notListed() }}</label
        >
      }
    </section>
    @for (effect of changes().effects; track $index) {
      <p class="notice warn">{{ effect }}</p>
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

  /** A list of new teams alone says nothing about the rest. */
  protected readonly missing = computed(() => {
    const { teams, missing } = this.changes();
    const whole = this.revising() || this.removing() || teams.some(({ outcome }) => outcome !== 'new');
    return whole ? missing : [];
  });
  protected readonly notListed = computed(() => `not in the ${this.fromFile() ? 'file' : 'list'}`);
  protected readonly summary = computed(() => {
    const { teams } = this.changes();
    const count = (wanted: string): number => teams.filter(({ outcome }) => outcome === wanted).length;
    const parts = Object.entries({
      changed: count('changed'),
      new: count('new'),
      [this.notListed()]: this.missing().length,
    })
      .filter(([, number]) => number > 0)
      .map(([word, number]) => `${number.toLocaleString('en-US')} ${word}`);
    return parts.join(', ') || 'No changes';
  });

  protected readonly lines = computed(() => {
    const { teams } = this.changes();
    const groups = new Map<string, string[]>();
    const group = (lead: string, name: string): void =>
      void (groups.get(lead)?.push(name) ?? groups.set(lead, [name]));
    for (const { name, outcome, division } of teams) if (outcome === 'new') group(`New in ${division}`, name);
    const fates = {
      kept: `Kept, though ${this.notListed()}`,
      removed: 'To be removed',
      withdrawn: 'To be withdrawn, as already in a published round',
    };
    for (const { name, outcome } of this.missing()) group(fates[outcome], name);
    const same = 'Already in the event, and unchanged';
    for (const { name, outcome } of teams) if (outcome === 'same') group(same, name);
    return [
      ...teams
        .map(({ name, changes, notes }) => ({
          lead: name,
          text: [...changes.map(describe), ...notes].join(' '),
        }))
        .filter(({ text }) => text !== ''),
      ...[...groups].map(([lead, names]) => ({
        lead,
        text: listed(names, lead === fates.kept || lead === same ? undefined : NAMES_SHOWN),
      })),
    ];
  });
}
