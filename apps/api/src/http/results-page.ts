// The results as one file for a school's site or archive: no script, and nothing to fetch.
import type {
  PublicAward,
  PublicMatch,
  PublicStanding,
  PublicStandingsView,
  PublicTable,
} from '@plunge/contracts';
import { publicEventView, publicRoundView, publicStandingsView, type PublicFacts } from '@plunge/event';
import type { Translator } from '@plunge/i18n';
import type { Side } from '@plunge/rules';

const STYLE = `
body{max-width:52rem;margin:0 auto;padding:1rem;background:#f8f2e4;color:#17293f;font:1rem/1.45 system-ui,sans-serif;overflow-wrap:anywhere}
h1,h2,caption{font-family:Georgia,serif;font-weight:700;text-align:left}
h1{margin:0;padding:1.25rem;border-bottom:6px solid #35b3bd;border-radius:1rem 1rem 0 0;background:#14304f;color:#fffaf0}
table{width:100%;margin:1rem 0;border-collapse:collapse;background:#fffdf8;font-variant-numeric:tabular-nums}
caption{padding:.4rem 0;font-size:1.15rem}
th,td{padding:.4rem .5rem;border-bottom:1px solid #ddd1b6;text-align:left}
td{vertical-align:baseline}
th,small{color:#505d6e;font-size:.8rem}
small{display:block}
.figure{width:1%;white-space:nowrap}
.half{width:50%}
.result{min-width:3.25rem;overflow-wrap:normal}
@media(width>36rem){.narrow{display:none}}
@media(width<=36rem){.wide{display:none}th,td{padding-inline:.3rem}}
details table{margin-top:0}
details caption{height:0;padding:0;overflow:hidden}
summary{padding:.5rem 0;color:#0a6670;font-weight:650;cursor:pointer}
footer{margin-top:2rem;color:#505d6e}`;

function escaped(text: string | number): string {
  return String(text).replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/** The only way by which text gets onto the page, so that what was typed stays text. */
function element(tag: string, text: string | number, style = ''): string {
  return `<${tag}${style && ` class="${style}"`}>${escaped(text)}</${tag}>`;
}

/** A line of small print under a name. */
function note(text: string, style = ''): string {
  return text && element('small', text, style);
}

type Column = [heading: string, ...styles: string[]];
type Cell = string | number | { name: string; notes: string[] };

/** Figures take only the room that they need, which leaves a phone's width to the names. */
function table(caption: string, columns: Column[], rows: Cell[][]): string {
  if (rows.length === 0) return '';
  const cell = (value: Cell, index: number): string => {
    const content = typeof value === 'object' ? escaped(value.name) + value.notes.join('') : escaped(value);
    const style = columns[index]?.slice(1).join(' ');
    return `<td${style ? ` class="${style}"` : ''}>${content}</td>`;
  };
  const headings = columns.map(([heading, ...styles]) => element('th', heading, styles.join(' '))).join('');
  const lines = rows.map((row) => `<tr>${row.map(cell).join('')}</tr>`);
  return `<table>${element('caption', caption)}<tr>${headings}</tr>\n${lines.join('\n')}</table>`;
}

function standingsRow(row: PublicStanding, t: Translator): Cell[] {
  const { rank, name, schools, points, adjustment, wins, draws, losses, opponentPoints } = row;
  const change = adjustment > 0 ? `+${adjustment}` : `−${-adjustment}`;
  const notes = [
    note(schools.join('; ')),
    note(t('results-page.recordOf', { wins, losses, ties: draws }), 'narrow'),
    note(t('results-page.opponentPointsOf', { points: opponentPoints }), 'narrow'),
    note(adjustment === 0 ? '' : t('results-page.adjusted', { change })),
    note(rank === null ? t('results-page.withdrawn') : ''),
  ];
  return [rank ?? '–', { name, notes }, points, `${wins}–${losses}–${draws}`, opponentPoints];
}

/** The teams below the ranks that the event shows. */
function othersTable(
  caption: string,
  rows: NonNullable<PublicStandingsView['unplaced']>,
  t: Translator,
): string {
  return table(
    caption,
    [[t('results-page.team')], [t('results-page.record'), 'figure']],
    rows.map(({ name, schools, wins, losses, draws }) => [
      { name, notes: [note(schools.join('; '))] },
      `${wins}–${losses}–${draws}`,
    ]),
  );
}

function standingsTable(shown: PublicTable, t: Translator): string {
  const { stage, pool } = shown;
  const standings = shown.standings.filter(({ unranked }) => !unranked);
  const names = [stage && t.field({ ...shown, stage }, 'stage'), pool && t.field({ ...shown, pool }, 'pool')];
  const title = [t('results-page.standings'), ...names].filter(Boolean).join(' · ');
  const ranked = table(
    title,
    [
      [t('results-page.rank'), 'figure'],
      [t('results-page.team')],
      [t('results-page.points'), 'figure'],
      [t('results-page.record'), 'figure', 'wide'],
      [t('results-page.opponentPoints'), 'figure', 'wide'],
    ],
    standings.map((row) => standingsRow(row, t)),
  );
  const others = shown.standings.filter(({ unranked }) => unranked);
  return ranked + othersTable(`${title} · ${t('results-page.others')}`, others, t);
}

function resultOf({ state, points, absent }: PublicMatch, t: Translator): string {
  if (state === 'finished') return `${points.a}–${points.b}`;
  if (absent === 'both') return t('results-page.neitherCame');
  return t(`results-page.state.${state === 'waiting' ? 'playing' : state}`);
}

function matchRow(match: PublicMatch, t: Translator): Cell[] {
  const team = (side: Side): Cell => ({
    name: match.teams[side].name,
    notes: [note(match.absent === side ? t('results-page.forfeited') : '')],
  });
  return [team('a'), resultOf(match, t), team('b')];
}

function roundTable(facts: PublicFacts, divisionId: string, number: number, t: Translator): string {
  const round = publicRoundView(facts, divisionId, number);
  if (!round) return '';
  const rows = [
    ...round.matches.map((match) => matchRow(match, t)),
    ...round.byes.map(({ name }) => [name, t('results-page.bye'), '']),
  ];
  const title = round.name ? t.field({ ...round, name: round.name }, 'name') : t('common.round', { number });
  const columns: Column[] = [
    [t('results-page.team'), 'half'],
    [t('results-page.result'), 'result'],
    [t('results-page.opponent'), 'half'],
  ];
  return `<details>${element('summary', title)}${table(title, columns, rows)}</details>`;
}

function awardTitle(award: PublicAward, divided: boolean, t: Translator): string {
  const { division } = award;
  const title = t.field(award, 'title');
  return divided && division ? `${title}, ${t.field({ ...award, division }, 'division')}` : title;
}

export function resultsPage(facts: PublicFacts, t: Translator): string {
  const { name, awards, divisions: all, hiddenFromRound } = publicEventView(facts);
  const divisions = all.filter(({ hasTeams }) => hasTeams);
  const divided = divisions.length > 1;
  const parts = [
    facts.hiddenRounds.length > 0
      ? element('p', t('results-page.hiddenFrom', { round: hiddenFromRound ?? 1 }))
      : '',
    table(
      t('results-page.awards'),
      [
        [t('results-page.award'), 'half'],
        [t('results-page.team'), 'half'],
      ],
      awards.flatMap((award) =>
        award.winners.map((team) => [
          awardTitle(award, divided, t),
          { name: team.name, notes: [note(team.schools.join('; '))] },
        ]),
      ),
    ),
    ...divisions.flatMap((division) => {
      const { places, unplaced = [], tables } = publicStandingsView(facts, division.id);
      return [
        divided ? element('h2', t.field(division, 'name')) : '',
        table(
          t('results-page.finalPlaces'),
          [[t('results-page.place'), 'figure'], [t('results-page.team')]],
          places.map((row) => [row.place, row.name]),
        ),
        othersTable(t('results-page.others'), unplaced, t),
        ...tables.map((each) => standingsTable(each, t)),
        ...division.rounds.map((number) => roundTable(facts, division.id, number, t)),
      ];
    }),
  ];
  const title = element('title', t('results-page.title', { name }));
  const footer = element('footer', t('results-page.footer'));
  // Not translated: it is markup.
  return `<!doctype html>
<html lang="${t.language()}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
${title}<style>${STYLE}</style></head>
<body><main>${element('h1', name)}
${parts.filter(Boolean).join('\n')}
</main>${footer}</body></html>
`;
}
