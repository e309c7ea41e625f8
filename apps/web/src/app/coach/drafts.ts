import { computed, inject, Injectable, signal } from '@angular/core';
import { SchoolLink } from './school-link';
import type { TeamDraft, TeamEdit } from './team-draft';

/** A form is open while it has a value here. */
interface Typed {
  newTeam?: TeamDraft;
  edits?: TeamEdit[];
  classList?: string;
  /** Made from the class list, and not yet entered. */
  made?: (TeamDraft & { key: number })[];
  monitor?: string;
}

const STORAGE_KEY = 'plunge.coach-drafts';

function stored(): Partial<Record<string, Typed>> {
  try {
    return { ...(JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '{}') as object) };
  } catch {
    return {};
  }
}

/**
 * What is typed and not sent, by school. A phone may reload the page while its owner looks a name up in another app, so
 * this lasts as long as the tab, and no longer: it has children's names.
 */
@Injectable({ providedIn: 'root' })
export class Drafts {
  private readonly link = inject(SchoolLink);
  private readonly schoolId = computed(() => this.link.view()?.school.id ?? '');
  private readonly all = signal(stored());

  readonly typed = computed((): Typed => this.all()[this.schoolId()] ?? {});

  keep(change: Typed): void {
    this.all.set({ ...this.all(), [this.schoolId()]: { ...this.typed(), ...change } });
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(this.all()));
    } catch {
      // With storage blocked, it lasts as long as the page.
    }
  }

  /** With no edit, closes the team's form. */
  keepEdit(teamId: string, edit?: TeamEdit): void {
    const others = this.typed().edits?.filter(({ team }) => team.id !== teamId) ?? [];
    this.keep({ edits: edit ? [...others, edit] : others });
  }
}
