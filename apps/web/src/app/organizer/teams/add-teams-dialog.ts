import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { FormsModule } from '@angular/forms';
import type { NewTeam, RosterChanges, RosterUpdate } from '@plunge/contracts';
import { messageOf, msg } from '@plunge/i18n';
import { switchMap } from 'rxjs';
import { RequestFailure } from '../../connection/http';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { ConfirmButton } from '../controls/confirm-button';
import { Modal } from '../controls/modal';
import { injectTranslator } from '../../ui/language';
import { divisionNamed } from './division-named';
import { RosterInput } from './roster/roster-input';
import { RosterChangesView } from './roster-changes';

function onlyAdds({ teams, missing }: RosterChanges): boolean {
  return (
    teams.every(({ outcome, notes }) => outcome === 'new' && notes.length === 0) &&
    missing.every(({ outcome }) => outcome === 'kept')
  );
}

/** Takes a list of any kind: more teams, a class to make teams of, or the whole roster revised. */
@Component({
  selector: 'pc-add-teams-dialog',
  imports: [ConfirmButton, FormsModule, Modal, RosterChangesView, RosterInput],
  template: `
    <pc-modal [heading]="heading()" (closed)="closed.emit()">
      <pc-roster-input #list [existing]="event.teams()" [divisions]="divisions()" [division]="divisionName()">
        @if (event.divisions().length > 1) {
          <label class="field">
            <span>{{ t('teams.defaultDivision') }}</span>
            <select [(ngModel)]="division">
              @for (division of event.divisions(); track division.id) {
                <option [value]="division.name">{{ t.field(division, 'name') }}</option>
              }
            </select>
          </label>
        }
        @if (preview()?.failure; as failure) {
          <p class="notice bad" role="alert">{{ t(failure.said) }}</p>
        }
        @if (event.teams().length && preview()?.changes; as changes) {
          <pc-roster-changes
            [changes]="changes"
            [revising]="revising()"
            [fromFile]="!!list.file()"
            [(removing)]="removing"
          />
        }
      </pc-roster-input>
      <pc-confirm-button [of]="attempt" (pressed)="save(list)">
        {{ updates() ? t('teams.saveUpdate') : t('teams.saveNew') }}
      </pc-confirm-button>
    </pc-modal>
  `,
  styles: `
    :host {
      --dialog-width: 46rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AddTeamsDialog {
  readonly revising = input.required<boolean>();
  /** The list is this school's alone, and leaves the teams of the others as they are. */
  readonly school = input<string>();
  readonly closed = output();

  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  protected readonly heading = computed(() => {
    const school = this.school();
    if (school) return this.t('sign-up.laptop.uploadTitle', { school });
    return this.t(this.revising() ? 'teams.updateFromList' : 'teams.add');
  });
  protected readonly division = signal(
    this.event.divisions().length > 1 ? (this.event.divisions()[0]?.name ?? '') : '',
  );
  protected readonly divisionName = computed(
    () => this.division() && this.t(divisionNamed(this.event.divisions(), this.division())),
  );
  private readonly roster = viewChild(RosterInput);
  /** Teams made from students are always new, so there is nothing to compare them with. */
  private readonly listed = computed(() =>
    this.roster()?.ofStudents() ? [] : (this.roster()?.read() ?? []),
  );
  /** It is asked again for each list. */
  protected readonly removing = linkedSignal({ source: this.listed, computation: () => false });
  private readonly update = computed((): RosterUpdate => ({
    teams: this.listed(),
    school: this.school() ?? this.roster()?.school(),
    division: this.division() || undefined,
    missing: this.removing() ? 'remove' : 'keep',
  }));

  protected readonly preview = linkedSignal(
    toSignal(
      toObservable(computed(() => [this.update(), this.event.lastAction(), this.event.play()])).pipe(
        switchMap(() => this.compare(this.update())),
      ),
    ),
  );
  protected readonly divisions = computed(() => {
    const names = this.preview()?.changes?.teams.map((team) => messageOf(team, 'division')) ?? [];
    return this.event.divisions().length > 1 || this.listed().some(({ division }) => division) ? names : [];
  });
  protected readonly updates = computed(() => {
    const changes = this.preview()?.changes;
    return changes !== undefined && !onlyAdds(changes);
  });

  protected async save(roster: RosterInput): Promise<void> {
    const seen = this.preview()?.changes?.key;
    const saved = await this.attempt.run(async () => {
      const teams = await roster.teams();
      if (teams.length === 0) throw new RequestFailure('bad-input', msg('teams.noneListed'));
      await (roster.ofStudents() ? this.add(teams) : this.apply(this.update(), seen));
    });
    if (saved) this.closed.emit();
  }

  private add(teams: readonly NewTeam[]): Promise<void> {
    const school = this.school();
    const placed = teams.map((team) => ({
      ...team,
      division: team.division || this.division(),
      schools: school ? [school] : team.schools,
    }));
    return this.event.ask('POST ~/teams', { body: { teams: placed } });
  }

  /** New teams can be added ahead of the preview. Anything more is saved only as it was shown. */
  private async apply(update: RosterUpdate, seen: string | undefined): Promise<void> {
    const changes = await this.event.ask('POST ~/roster/preview', { body: update });
    this.preview.set({ changes });
    if (changes.key !== seen && !onlyAdds(changes))
      throw new RequestFailure('conflict', msg('teams.checkChanges'));
    await this.event.ask('POST ~/roster', { body: { ...update, previewKey: changes.key } });
  }

  private async compare(
    update: RosterUpdate,
  ): Promise<{ changes?: RosterChanges; failure?: RequestFailure }> {
    if (update.teams.length === 0) return {};
    try {
      return { changes: await this.event.ask('POST ~/roster/preview', { body: update }) };
    } catch (error) {
      if (error instanceof RequestFailure) return { failure: error };
      throw error;
    }
  }
}
