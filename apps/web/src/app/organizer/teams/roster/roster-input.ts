import { ChangeDetectionStrategy, Component, computed, input, linkedSignal, signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import type { NewTeam } from '@plunge/contracts';
import { joined, messageOf, messagesOf, msg, type Message } from '@plunge/i18n';
import type { Student } from '@plunge/tournament';
import { debounceTime, switchMap } from 'rxjs';
import { RequestFailure } from '../../../connection/http';
import { ListOrFile } from '../../controls/list-or-file';
import { injectTranslator } from '../../../ui/language';
import { ColumnChoice } from './column-choice';
import { EncodingChoice } from './encoding-choice';
import { PeopleQuestion, type ListKind } from './people-question';
import { readRoster, type RosterSource } from './read-roster';
import { RosterReading } from './roster-reading';
import { TeamBoard } from './team-board';
import { TeamMaker, type ExistingTeam } from './team-maker';

const TYPING_PAUSE_MS = 250;

const TEAM = { field: 'team', label: msg('roster.team') };
const SCHOOL = { field: 'school', label: msg('roster.school'), several: true };
const DIVISION = { field: 'division', label: msg('roster.division') };
const TEAM_FIELDS = [
  TEAM,
  SCHOOL,
  DIVISION,
  { field: 'players', label: msg('roster.players'), several: true },
  { field: 'status', label: msg('roster.status') },
  { field: 'coach', label: msg('roster.coach'), several: true },
  { field: 'email', label: msg('roster.coachEmail'), several: true },
  { field: 'phone', label: msg('roster.coachPhone'), several: true },
];
const STUDENT_FIELDS = [
  { field: 'student', label: msg('roster.student'), several: true },
  { field: 'class', label: msg('roster.class') },
  SCHOOL,
  DIVISION,
];

/** Reading a list again must not count as a change to it. */
const BY_VALUE = {
  equal: (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other),
};

/** Teams or students typed, pasted, chosen as a file or dropped, with a preview of how the server reads them. */
@Component({
  selector: 'pc-roster-input',
  imports: [ColumnChoice, EncodingChoice, ListOrFile, PeopleQuestion, RosterReading, TeamBoard],
  templateUrl: './roster-input.html',
  styles: `
    :host(.dragging) {
      border-radius: var(--radius);
      outline: 3px dashed var(--accent);
      outline-offset: 0.4rem;
    }
  `,
  host: {
    class: 'stack',
    '[class.dragging]': 'dragging()',
    // Anywhere in the window, since a file dropped just beside the box would open in place of the desk.
    '(document:dragover)': 'dragOver($event)',
    '(document:dragleave)': 'dragging.set(false)',
    '(document:drop)': 'drop($event)',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RosterInput {
  /** The event's teams, if it has any. */
  readonly existing = input<readonly ExistingTeam[]>([]);
  /** The division that each team of the list will get, where the event decides that. */
  readonly divisions = input<readonly (Message | undefined)[]>();
  /** The division of teams made from students who have none, where that needs saying. */
  readonly division = input('');

  protected readonly t = injectTranslator();
  protected readonly messagesOf = messagesOf;
  protected readonly text = signal('');
  readonly file = signal<File | undefined>(undefined);
  protected readonly dragging = signal(false);
  private readonly source = computed(() => this.file() ?? this.text());
  /** The answer "Teams" applies only to the exact list that it was given for. "Students" publishes nothing, so it survives edits. */
  protected readonly answer = linkedSignal<string | File, ListKind | undefined>({
    source: this.source,
    computation: (source, previous) => {
      const edited =
        typeof source === 'string' && typeof previous?.source === 'string' && source.trim() !== '';
      return edited && previous.value === 'students' ? 'students' : undefined;
    },
  });
  readonly ofStudents = computed(() => this.answer() === 'students');
  private readonly start = computed(() => this.file() ?? this.text().split('\n', 1)[0]);
  /** The organizer's choice lasts until there is another file, another first line or another kind of list. */
  protected readonly columns = linkedSignal<unknown, RosterSource['columns']>({
    source: () => [this.start(), this.ofStudents()],
    computation: () => undefined,
  });
  protected readonly encoding = linkedSignal<unknown, string | undefined>({
    source: this.file,
    computation: () => undefined,
  });
  private readonly asked = computed((): RosterSource => ({
    source: this.source(),
    columns: this.columns(),
    encoding: this.encoding(),
    list: this.answer(),
  }));

  protected readonly preview = linkedSignal(
    toSignal(toObservable(this.asked).pipe(debounceTime(TYPING_PAUSE_MS), switchMap(readRoster)), {
      initialValue: undefined,
    }),
  );
  protected readonly roster = computed(() => this.preview()?.roster);
  protected readonly reading = computed(() => this.roster()?.reading ?? this.preview()?.failure?.reading);
  /** A typed list of names alone has no columns to choose between. */
  protected readonly hasColumns = computed(
    () => (this.reading()?.columns.length ?? 0) > 1 || !!this.preview()?.failure,
  );
  /** The students may have their teams already, under a header that was not understood. */
  protected readonly fields = computed(() => {
    if (this.unanswered()) return [TEAM, ...STUDENT_FIELDS];
    return this.ofStudents() ? STUDENT_FIELDS : TEAM_FIELDS;
  });
  protected readonly whyPeople = computed(() => {
    const roster = this.roster();
    return roster?.people ? messageOf({ ...roster, people: roster.people }, 'people') : undefined;
  });
  protected readonly unanswered = computed(() => this.roster()?.people !== undefined && !this.answer());
  /** Any list that was not asked about, unless it gives its teams' players. */
  protected readonly mayBeStudents = computed(() => {
    const roster = this.roster();
    if (this.answer() || roster?.people) return false;
    if (!roster) return this.preview()?.failure?.code === 'bad-file';
    return roster.teams.every(({ players }) => players.length === 0);
  });

  /** The last that could be read, so that a slip in typing does not undo the teacher's work. */
  private readonly students = linkedSignal({
    source: this.preview,
    computation: (read, previous?: { value: Student[] }): Student[] =>
      read?.roster?.students ?? (read?.failure ? (previous?.value ?? []) : []),
    ...BY_VALUE,
  });
  protected readonly maker = new TeamMaker(this.students, this.existing);

  /** As last previewed. */
  readonly read = computed((): NewTeam[] => {
    if (!this.roster() || this.unanswered()) return [];
    return this.ofStudents() ? this.maker.teams() : (this.roster()?.teams ?? []);
  }, BY_VALUE);

  /** The school whose template the list is. */
  readonly school = computed(() => this.roster()?.school);

  /** The teams as they stand now, even if the preview has not caught up. Whatever saves a list takes it from here. */
  async teams(): Promise<NewTeam[]> {
    const read = await readRoster(this.asked());
    this.preview.set(read);
    const { failure } = read;
    if (failure && failure.code !== 'bad-file' && failure.code !== 'too-large') throw failure;
    const lack = failure ? msg('roster.fixList') : this.lack();
    if (lack)
      throw new RequestFailure(failure?.code ?? 'bad-input', joined([msg('roster.nothingSaved'), lack]));
    return this.read();
  }

  private lack(): Message | undefined {
    if (this.unanswered()) return msg('roster.answerFirst');
    if (!this.ofStudents()) return undefined;
    const index = this.maker.faults().findIndex(Boolean);
    const fault = this.maker.faults()[index];
    if (fault) return joined([msg('roster.checkName', { number: index + 1 }), fault]);
    return this.read().length === 0 ? msg('roster.noNewTeam') : undefined;
  }

  protected dragOver(event: DragEvent): void {
    // Not translated: the browser's name for a drag of files.
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.dragging.set(true);
  }

  protected drop(event: DragEvent): void {
    this.dragging.set(false);
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    this.file.set(file);
  }
}
