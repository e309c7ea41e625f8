import { ChangeDetectionStrategy, Component } from '@angular/core';
import { DEFAULT_FORMAT, findRuleSet, pointsFor } from '@plunge/rules';

@Component({
  selector: 'pc-match-rules',
  template: `
    <h2>Points and matches</h2>
    <p>
      Two teams, of one to three players each, play one game after another. Winning a game is worth
      {{ win }} points, and a tie gives each team {{ tie }}. Whoever won the last game is the
      <b>first team</b> in the next. In a race, both teams start together.
    </p>
    <h3>A tournament round</h3>
    <p>
      The teams have 18 minutes to play {{ rotation }}. If there is time left, they shuffle and begin the list
      again. An organizer may choose other games, or another length.
    </p>
    <h3>A short or long game</h3>
    <p>
      Play any games, in any order, until a team has 50 points (short) or 100 (long). It is most fun with a
      mix of speed, strategy and trivia.
    </p>
    <h3>Example</h3>
    <p>
      The Owls win the first game, so they are first team in the second. That is a tie, and the Foxes win the
      third. The score is {{ win + tie }} each.
    </p>
    <div class="notice warn">
      <h3>House rules</h3>
      <p class="small">Where the publisher's rules are silent, we fill the gap and mark it like this.</p>
      <ul>
        <li>A void game gives no points to either team.</li>
        <li>
          A game may stop as soon as nothing can change who wins it. The publisher plays each to its end.
        </li>
        <li>At home, the team with the youngest player is first at the start and after every tie.</li>
        <li>The clock only advises. A result that is entered late counts, and the organizer is told.</li>
        <li>If a card and the console disagree, the card is right.</li>
      </ul>
    </div>
  `,
  styleUrl: './prose.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchRules {
  protected readonly win = pointsFor('a').a;
  protected readonly tie = pointsFor('tie').a;
  protected readonly rotation = new Intl.ListFormat('en').format(
    DEFAULT_FORMAT.rotation.flatMap((id) => findRuleSet(id)?.name ?? []),
  );
}
