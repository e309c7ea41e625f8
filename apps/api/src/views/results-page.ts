// The results as one file for a school's site or archive: no script, and nothing to fetch.
import type { PublicMatch, PublicTable } from '@plunge/contracts';
import type { PublicFacts } from './public-facts';
import { publicRoundView } from './public-rounds';
import { publicStandingsView } from './public-standings';
import { publicEventView } from './public-views';

const STYLE = `
body{max-width:52rem;margin:0 auto;padding:1rem;background:#f8f2e4;color:#17293f;font:1rem/1.45 system-ui,sans-serif;overflow-wrap:anywhere}
h1,h2,caption{font-family:Georgia,serif;font-weight:700;text-align:left}
h1{margin:0;padding:1.25rem;border-bottom:6px solid #35b3bd;border-radius:1rem 1rem 0 0;background:#14304f;color:#fffaf0}
table{width:100%;margin:1rem 0;border-collapse:collapse;background:#fffdf8;font-variant-numeric:tabular-nums}
caption{padding:.4rem 0;font-size:1.15rem}
th,td{padding:.4rem .5rem;border-bottom:1px solid #ddd1b6;text-align:left}
th{color:#505d6e;font-size:.8rem;overflow-wrap:normal}
td:nth-child(n+4),th:nth-child(5){white-space:nowrap}
summary{padding:.5rem 0;color:#0a6670;font-weight:650;cursor:pointer}
footer{margin-top:2rem;color:#505d6e}`;

function escaped(text: string | number): string {
  return String(text).replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/** The only way by which text gets onto the page, so that what was typed stays text. */
function element(tag: string, text: string | number): string {
  return `<${tag}>${escaped(text)}</${tag}>`;
}

function table(caption: string, headings: string[], rows: (string | number)[][]): string {
  const line = (tag: string, cells: (string | number)[]): string =>
    `<tr>${cells.map((cell) => element(tag, cell)).join('')}</tr>`;
  if (rows.length === 0) return '';
  return `<table>${element('caption', caption)}${line('th', headings)}\n${rows.map((row) => line('td', row)).join('\n')}</table>`;
}

function standingsTable({ stage, pool, standings }: PublicTable): string {
  return table(
    ['Standings', stage, pool].filter(Boolean).join(' · '),
    ['Rank', 'Team', 'School', 'Points', 'W–D–L', "Opponents' points"],
    standings.map(({ rank, name, schools, points, wins, draws, losses, opponentPoints }) => [
      ...[rank ?? 'Withdrawn', name, schools.join('; ')],
      ...[points, `${wins}–${draws}–${losses}`, opponentPoints],
    ]),
  );
}

function resultOf({ state, points, teams, absent }: PublicMatch): string {
  const words = { waiting: 'Not finished', playing: 'Not finished', void: 'Not played', hidden: 'Hidden' };
  if (state === 'finished') return `${points.a}–${points.b}`;
  if (absent === 'both') return 'Neither came';
  return state === 'forfeit' ? `${teams[absent ?? 'b'].name} forfeited` : words[state];
}

function roundTable(facts: PublicFacts, divisionId: string, number: number): string {
  const round = publicRoundView(facts, divisionId, number);
  if (!round) return '';
  const rows = [
    ...round.matches.map((match) => [match.teams.a.name, resultOf(match), match.teams.b.name]),
    ...round.byes.map(({ name }) => [name, 'Bye', '']),
  ];
  const title = round.name ?? `Round ${number}`;
  return `<details>${element('summary', title)}${table(title, ['Team', 'Result', 'Opponent'], rows)}</details>`;
}

export function resultsPage(facts: PublicFacts): string {
  const { name, awards, divisions, hiddenFromRound } = publicEventView(facts);
  const divided = divisions.length > 1;
  const parts = [
    facts.hiddenRounds.length > 0
      ? element('p', `Results from round ${hiddenFromRound} on are not shown.`)
      : '',
    table(
      'Awards',
      ['Award', 'Team', 'School'],
      awards.flatMap(({ title, division, winners }) =>
        winners.map((team) => [
          divided && division ? `${title}, ${division}` : title,
          team.name,
          team.schools.join('; '),
        ]),
      ),
    ),
    ...divisions.flatMap(({ id, name, rounds }) => {
      const { places, tables } = publicStandingsView(facts, id);
      return [
        divided ? element('h2', name) : '',
        table(
          'Final places',
          ['Place', 'Team'],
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
