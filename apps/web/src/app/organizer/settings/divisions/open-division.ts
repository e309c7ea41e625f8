import { Directive, inject, input } from '@angular/core';
import type { DeskDivision } from '@plunge/contracts';
import type { MatchFormat } from '@plunge/rules';
import { injectTranslator } from '../../../ui/language';
import { Autosave } from '../../controls/autosave';
import { OpenEvent } from '../../state/open-event';

/** The division that the screens inside it edit. They save as one, since the games and house rules are sent together. */
@Directive({ selector: '[pcOpenDivision]' })
export class OpenDivision {
  readonly division = input.required<DeskDivision>({ alias: 'pcOpenDivision' });

  private readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  readonly saved = new Autosave(
    () => {
      const { format, scoring, ownClock } = this.division();
      return { name: this.t.field(this.division(), 'name'), format, scoring, ownClock };
    },
    (change) =>
      this.event.ask('PATCH ~/divisions/{divisionId}', { divisionId: this.division().id, body: change }),
  );

  changeFormat(change: Partial<MatchFormat>, place: string): void {
    this.saved.change({ format: { ...this.saved.values().format, ...change } }, place);
  }
}
