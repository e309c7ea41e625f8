import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  output,
  signal,
  untracked,
} from '@angular/core';
import { FormsModule } from '@angular/forms';
import type { SeasonKind, SeasonMember } from '@plunge/contracts';
import { request } from '../../connection/http';
import { injectTranslator } from '../../ui/language';
import type { SeasonRow } from '../../ui/season/season-standings';
import { Attempt } from '../controls/attempt';
import { Modal } from '../controls/modal';
import { Refusal } from '../controls/refusal';
import { spelling } from './member-words';
import { OpenSeason, referenceTo } from './open-season';

type Row = SeasonRow & { members: SeasonMember[] };

/** Joins a row of the standings with another, or splits some of its events off. */
@Component({
  selector: 'pc-join-dialog',
  imports: [FormsModule, Modal, Refusal],
  template: `
    <pc-modal [heading]="t('season-desk.joinOrSplitName', { name: row().name })" (closed)="closed.emit()">
      @if (others().length > 0) {
        <form class="stack tight" ngNativeValidate (ngSubmit)="join()">
          <label class="field">
            <span>{{ t(kind() === 'team' ? 'season-desk.sameTeamAs' : 'season-desk.sameSchoolAs') }}</span>
            <select name="other" required [(ngModel)]="other">
              <option value="">{{ t('season-desk.choose') }}</option>
              @for (each of others(); track $index) {
                <option [value]="$index">{{ t(spelling(each)) }}</option>
              }
            </select>
            <small>{{ t('season-desk.joinHint') }}</small>
          </label>
          <pc-refusal [of]="joining" />
          <div class="row">
            <button class="button primary" [attr.aria-disabled]="joining.busy()">
              {{ t('season-desk.join') }}
            </button>
          </div>
        </form>
      } @else {
        <p class="soft">
          {{ t(kind() === 'team' ? 'season-desk.noTeamToJoin' : 'season-desk.noSchoolToJoin') }}
        </p>
      }
      @if (members().length > 1) {
        <fieldset class="stack tight">
          <legend>{{ t(kind() === 'team' ? 'season-desk.whichTeam' : 'season-desk.whichSchool') }}</legend>
          @for (member of members(); track $index) {
            <label class="choice">
              <input #box type="checkbox" (change)="choose(member, box.checked)" />
              <span class="name"
                >{{ season.eventName(member.eventId) }}&ngsp;<small class="soft">{{
                  t(spelling(member))
                }}</small></span
              >
            </label>
          }
          <pc-refusal [of]="splitting" />
          <div class="row">
            <button
              type="button"
              class="button"
              [disabled]="leaving().length === 0"
              [attr.aria-disabled]="splitting.busy() || null"
              (click)="split()"
            >
              {{ t('season-desk.split') }}
            </button>
          </div>
        </fieldset>
      }
    </pc-modal>
  `,
  host: { class: 'no-box' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class JoinDialog {
  readonly row = input.required<SeasonRow>();
  readonly closed = output();

  protected readonly t = injectTranslator();
  protected readonly season = inject(OpenSeason);
  protected readonly spelling = spelling;
  protected readonly other = signal('');
  protected readonly leaving = signal<SeasonMember[]>([]);
  protected readonly joining = new Attempt();
  protected readonly splitting = new Attempt();

  /** The row's table as it was when the dialog opened, so that no choice moves while it is being made. */
  private readonly table = computed((): Row[] => {
    const [row, view] = [this.row(), untracked(this.season.view)];
    const tables: Row[][] = view ? [view.schools, ...view.divisions.map(({ teams }) => teams)] : [];
    return tables.find((rows) => rows.some((each) => each === row)) ?? [];
  });
  protected readonly kind = computed((): SeasonKind => ('schools' in this.row() ? 'team' : 'school'));
  protected readonly members = computed(
    () => this.table().find((each) => each === this.row())?.members ?? [],
  );
  protected readonly others = computed(() => {
    const events = new Set(this.kind() === 'team' ? this.members().map(({ eventId }) => eventId) : []);
    return this.table()
      .filter((each) => each !== this.row() && !each.members.some(({ eventId }) => events.has(eventId)))
      .sort((x, y) => x.name.localeCompare(y.name));
  });

  protected choose(member: SeasonMember, isChosen: boolean): void {
    this.leaving.update((all) => (isChosen ? [...all, member] : all.filter((each) => each !== member)));
  }

  protected async join(): Promise<void> {
    const [one, other] = [this.members()[0], this.others()[Number(this.other())]?.members[0]];
    if (!one || !other) return;
    const body = { kind: this.kind(), one: referenceTo(one), other: referenceTo(other) };
    if (
      await this.season.change(this.joining, (seasonId) =>
        request('POST seasons/{seasonId}/joins', { seasonId, body }),
      )
    )
      this.closed.emit();
  }

  protected async split(): Promise<void> {
    const body = { kind: this.kind(), members: this.leaving().map(referenceTo) };
    if (
      await this.season.change(this.splitting, (seasonId) =>
        request('POST seasons/{seasonId}/splits', { seasonId, body }),
      )
    )
      this.closed.emit();
  }
}
