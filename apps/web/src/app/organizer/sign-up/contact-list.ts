import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Contact } from '@plunge/contracts';

@Component({
  selector: 'pc-contact-list',
  template: `
    @for (line of lines(); track $index) {
      <p class="soft small name">{{ line }}</p>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ContactList {
  readonly contacts = input.required<readonly Contact[]>();

  protected readonly lines = computed(() =>
    this.contacts().map(({ name, email, phone }) => [name, email, phone].filter(Boolean).join(' · ')),
  );
}
