// The results as one file for a school's site or archive: no script, and nothing to fetch.
import type { PublicMatch, PublicStanding, PublicTable } from '@plunge/contracts';
import { publicEventView, publicRoundView, publicStandingsView, type PublicFacts } from '@plunge/event';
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

type Column = [heading: string, style?: string];
type Cell = string | number | { name: string; notes: string[] };

/** Figures take only the room that they need, which leaves a phone's width to the names. */
function table(caption: string, columns: Column[], rows: Cell[][]): string {
  if (rows.length === 0) return '';
  const cell = (value: Cell, index: number): string => {
    const content = typeof value === 'object' ? escaped(value.name) + value.notes.join('') : escaped(value);
    const style = columns[index]?.[1];
    return `<td${style ? ` class="${style}"` : ''}>${content}</td>`;
  };
  const headings = columns.map(([heading, style]) => element('th', heading, style)).join('');
  const lines = rows.map((row) => `<tr>${row.map(cell).join('')}</tr>`);
  return `<table>${element('caption', caption)}<tr>${headings}</tr>\n${lines.join('\n')}</table>`;
}

function standingsRow(row: PublicStanding): Cell[] {
  const { rank, name, schools, points, adjustment, wins, draws, losses, opponentPoints } = row;
  const change = adjustment > 0 ? `+${adjustment}` : `−${-adjustment}`;
  const notes = [
    note(schools.join('; ')),
    note(`Won ${wins}, drew ${draws}, lost ${losses}`, 'narrow'),
    note(`Opponents' points: ${opponentPoints}`, 'narrow'),
    note(adjustment === 0 ? '' : `Points include an adjustment of ${change} by the organizer`),
    note(rank === null ? 'Withdrawn' : ''),
  ];
  return [rank ?? '–', { name, notes }, points, `${wins}–${draws}–${losses}`, opponentPoints];
}

function standingsTable({ stage, pool, standings }: PublicTable): string {
  return table(
    ['Standings', stage, pool].filter(Boolean).join(' · '),
    [
      ['Rank', 'figure'],
      ['Team'],
      ['Points', 'figure'],
      ['W–D–L', 'figure wide'],
      ["Opponents' points", 'figure wide'],
    ],
    standings.map(standingsRow),
  );
}

function resultOf({ state, points, absent }: PublicMatch): string {
  const words = { waiting: 'Not finished', playing: 'Not finished', void: 'Not played', hidden: 'Hidden' };
  if (state === 'finished') return `${points.a}–${points.b}`;
  if (absent === 'both') return 'Neither came';
  return state === 'forfeit' ? 'Forfeit' : words[state];
}

function matchRow(match: PublicMatch): Cell[] {
  const team = (side: Side): Cell => ({
    name: match.teams[side].name,
    notes: [note(match.absent === side ? 'Forfeited' : '')],
  });
  return [team('a'), resultOf(match), team('b')];
}

function roundTable(facts: PublicFacts, divisionId: string, number: number): string {
  const round = publicRoundView(facts, divisionId, number);
  if (!round) return '';
  const rows = [...round.matches.map(matchRow), ...round.byes.map(({ name }) => [name, 'Bye', ''])];
  const title = round.name ?? `Round ${number}`;
  const columns: Column[] = [
    ['Team', 'half'],
    ['Result', 'result'],
    ['Opponent', 'half'],
  ];
  return `<details>${element('summary', title)}${table(title, columns, rows)}</details>`;
}

export function resultsPage(facts: PublicFacts): string {
  const { name, awards, divisions: all, hiddenFromRound } = publicEventView(facts);
  const divisions = all.filter(({ hasTeams }) => hasTeams);
  const divided = divisions.length > 1;
  const parts = [
    facts.hiddenRounds.length > 0
      ? element('p', `Results from round ${hiddenFromRound} on are not shown.`)
      : '',
    table(
      'Awards',
      [
        ['Award', 'half'],
        ['Team', 'half'],
      ],
      awards.flatMap(({ title, division, winners }) =>
        winners.map((team) => [
          divided && division ? `${title}, ${division}` : title,
          { name: team.name, notes: [note(team.schools.join('; '))] },
        ]),
      ),
    ),
    ...divisions.flatMap(({ id, name, rounds }) => {
      const { places, tables } = publicStandingsView(facts, id);
      return [
        divided ? element('h2', name) : '',
        table(
          'Final places',
          [['Place', 'figure'], ['Team']],
          places.map((row) => [row.place, row.name]),
        ),
        ...tables.map(standingsTable),
        ...rounds.map((number) => roundTable(facts, id, number)),
      ];
    }),
  ];
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
${element('title', `${name}: results`)}<style>${STYLE}</style></head>
<body><main>${element('h1', name)}
${parts.filter(Boolean).join('\n')}
</main><footer>A HistoryPlunge tournament, scored with Plunge Console.</footer></body></html>
`;
}
