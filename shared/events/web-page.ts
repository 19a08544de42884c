import { showDay } from '../base/locale';
import { nameOf } from '../base/names';
import { inWordOrder } from '../base/word-order';
import { html, htmlPage, type Html } from '../files/html';
import type { EventView, Round } from './model';
import { fullStandings, idleIn, roundTable, WORDY_COLUMNS, type TextTable } from './tables';
import { standingsRules, summaryOf } from './words';

const STYLE = `
.figure { text-align: end; white-space: nowrap; }
.champion { margin: 1rem 0; padding: 0.75rem 1rem; border-top: 0.3rem solid var(--brass); background: var(--cloth); color: var(--on-cloth); font: 1.4rem var(--font-heading); }
.standings td:nth-child(2) { min-width: 12rem; }
small { display: block; }
.round { table-layout: fixed; }
.round :is(th, td):first-child { width: 15%; }
nav a { margin-inline-end: 0.5em; white-space: nowrap; }
`;

function tableIn({ head, rows }: TextTable, kind: 'standings' | 'round'): Html {
  const classOf = (column: number): string =>
    kind === 'standings' && !WORDY_COLUMNS.includes(head[column]!) ? 'figure' : '';
  function cell(lines: string, column: number): Html {
    const [text, note] = lines.split('\n');
    return html`<td class="${classOf(column)}">
      ${head[column] === 'Result' ? inWordOrder(text!) : html`<bdi>${text}</bdi>`}${note && html`<small class="soft">${note}</small>`}
    </td>`;
  }
  const heading = (text: string, column: number): Html =>
    html`<th scope="col" class="${classOf(column)}">${text}</th>`;
  return html`<div class="wide">
    <table class="${kind}">
      <thead>
        <tr>
          ${head.map(heading)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) =>
            html`<tr>
              ${row.map(cell)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

/** The standings and every round, for the players' phones or a club's site. A draft is the organiser's alone. */
export function eventPage(view: EventView): Promise<string> {
  const { event, names, champion } = view;
  const draft = view.rounds.findIndex((round) => round.draft);
  const rounds = draft < 0 ? view.rounds : view.rounds.slice(0, draft);
  const section = (round: Round): Html =>
    html`<h2 id="round-${round.index}">${round.name}</h2>
      ${tableIn(roundTable(view, round), 'round')}
      ${idleIn(view, round).map(([term, who]) => html`<p><b>${term}:</b> ${who}</p>`)}`;
  const body = html`<h1 dir="auto">${nameOf(event)}</h1>
    <p class="soft">${showDay(event.startedAt)} · ${summaryOf(view)}</p>
    ${
      champion !== null &&
      html`<p class="champion">
        Won by <b><bdi>${names[champion]}</bdi></b>
      </p>`
    }
    ${rounds.length > 1 && html`<nav>${rounds.map(({ index, name }) => html`<a href="#round-${index}">${name}</a> `)}</nav>`}
    <h2>Standings</h2>
    ${tableIn(fullStandings(view), 'standings')}
    <p class="soft">${standingsRules(event).join(' ')}</p>
    ${rounds.map(section)}`;
  return htmlPage({ title: nameOf(event), body, style: STYLE });
}
