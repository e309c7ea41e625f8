import { ChangeDetectionStrategy, Component } from '@angular/core';
import { ERAS, ICONS, TIMELINE_ICONS } from '@plunge/rules';

@Component({
  selector: 'pc-eras-and-icons',
  template: `
    <h2>Eras and icons</h2>
    <p>
      The women's edition sorts its cards into eras. Some lives span several, so always go by the color of the
      card's Primary Era.
    </p>
    <ol>
      @for (era of eras; track era.name) {
        <li>
          <b>{{ era.name }}</b> ({{ era.years }})
        </li>
      }
    </ol>
    <h3>Icons</h3>
    <p>A card has one or more of these: {{ icons }}.</p>
    <h3>Timeline icons</h3>
    <p>A fact on a timeline card has one of these, or none: {{ timelineIcons }}.</p>
    <h3>Power cards</h3>
    <p>Each shows a number, from 1 to 4, and an anchor year.</p>
  `,
  styleUrl: './prose.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ErasAndIcons {
  protected readonly eras = ERAS;
  protected readonly icons = ICONS.join(', ');
  protected readonly timelineIcons = TIMELINE_ICONS.filter((icon) => icon !== 'None').join(', ');
}
