import { NgTemplateOutlet } from '@angular/common';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  Injector,
  input,
  signal,
} from '@angular/core';
import { msg, type Message } from '@plunge/i18n';
import { asRosterTeam, MAX_NAME_LENGTH, MAX_TEAM_SIZE, nameKey, type MadeTeam } from '@plunge/tournament';
import { injectTranslator } from '../../../ui/language';
import type { KeyedStudent, Place } from './class-teams';
import type { TeamMaker } from './team-maker';

/** The teams made from a class list, to shuffle, rename and move students between. */
@Component({
  selector: 'pc-team-board',
  imports: [NgTemplateOutlet],
  templateUrl: './team-board.html',
  styleUrl: './team-board.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TeamBoard {
  readonly maker = input.required<TeamMaker>();
  /** The division of students whom the list gives none, where that needs saying. */
  readonly division = input('');

  protected readonly t = injectTranslator();
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly injector = inject(Injector);
  protected readonly sizes = Array.from({ length: MAX_TEAM_SIZE }, (_, index) => index + 1);
  protected readonly nameLength = MAX_NAME_LENGTH;
  protected readonly board = computed(() => this.maker().board());
  /** The key of the student whose menu is open. */
  protected readonly chosen = signal('');
  protected readonly dragged = signal<KeyedStudent | undefined>(undefined);
  protected readonly over = signal<Place | undefined>(undefined);
  protected readonly announcement = signal<Message | undefined>(undefined);

  protected readonly hasClasses = computed(
    () =>
      new Set(
        this.maker()
          .students()
          .map((student) => nameKey(student.class)),
      ).size > 1,
  );
  protected readonly summary = computed(() => {
    const { length: absent } = this.board().absent;
    const students = this.maker().students().length - absent;
    return this.t('roster.boardSummary', { students, teams: this.maker().teams().length, absent });
  });

  protected about(team: MadeTeam): string {
    const { schools, division } = asRosterTeam(team);
    const classes = this.hasClasses() ? new Set(team.students.map((student) => student.class)) : [];
    const parts = [...classes, ...schools, team.students.length > 0 && (division || this.division())];
    return parts.filter(Boolean).join(' · ');
  }

  protected resize(size: number): void {
    this.maker().size.set(size);
    this.shuffle();
  }

  protected keepClasses(keep: boolean): void {
    this.maker().within.set(keep ? 'class' : 'school');
    this.shuffle();
  }

  protected shuffle(): void {
    this.maker().shuffle();
    this.chosen.set('');
    this.announcement.set(msg('roster.shuffled'));
  }

  protected addTeam(): void {
    this.maker().addTeam();
    this.focus(() => [...this.host.querySelectorAll<HTMLElement>('.team-name')].at(-1));
  }

  /** A student is not a button element, because not every browser lets one be dragged. */
  protected choose({ key }: KeyedStudent, event: Event): void {
    event.preventDefault();
    this.chosen.set(this.chosen() === key ? '' : key);
  }

  protected closeMenu(student: KeyedStudent, event?: Event): void {
    if (event && this.chosen() === '') return;
    // Escape would also close the dialog around the board.
    event?.preventDefault();
    this.chosen.set('');
    this.focus(() =>
      [...this.host.querySelectorAll<HTMLElement>('.student')].find(
        ({ dataset }) => dataset['key'] === student.key,
      ),
    );
  }

  protected move(student: KeyedStudent, to: Place): void {
    this.maker().move(student, to);
    this.announcement.set(
      to === 'absent'
        ? msg('roster.nowAbsent', { student: student.name })
        : msg('roster.nowOn', { student: student.name, team: this.board().teams[to]?.name ?? '' }),
    );
    this.closeMenu(student);
  }

  protected lift(student: KeyedStudent, { dataTransfer }: DragEvent): void {
    // Safari and Firefox start no drag that carries nothing.
    dataTransfer?.setData('application/x-plunge-student', 'held');
    this.dragged.set(student);
  }

  protected hover(place: Place, drag: DragEvent): void {
    if (!this.dragged()) return;
    drag.preventDefault();
    this.over.set(place);
  }

  protected land(place: Place, drop: DragEvent): void {
    const student = this.dragged();
    if (!student) return;
    drop.preventDefault();
    this.clear();
    this.move(student, place);
  }

  protected clear(): void {
    this.dragged.set(undefined);
    this.over.set(undefined);
  }

  private focus(find: () => HTMLElement | undefined): void {
    afterNextRender(() => find()?.focus(), { injector: this.injector });
  }
}
