<script lang="ts">
  import { showNumber } from '#shared/base/locale';
  import { percent } from '#shared/base/percent';
  import { playerKey } from '#shared/players/players';
  import type { Played } from '#shared/results/played';
  import { standingsIn, type Standing } from '#shared/results/tallies';
  import { useLibrary } from '../../../library/library';
  import { playerLink } from '../../../navigation/links/results';
  import OutcomeMark from '../../../parts/results/OutcomeMark.svelte';
  import CsvButton from '../../../ui/CsvButton.svelte';

  let { games }: { games: Played[] } = $props();
  const library = useLibrary();
  const HEADINGS = ['Played', 'Won', 'Drawn', 'Lost'];
  const chosen = $state({ game: '', year: '' });
  const names = $derived(new Map(games.flatMap(({ game }) => (game ? [[playerKey(game), game]] : []))));
  const years = $derived([...new Set(games.flatMap(({ date }) => date?.slice(0, 4) ?? []))].reverse());
  const counting = $derived(
    games.filter(
      ({ game = '', date = '' }) =>
        date.startsWith(chosen.year) && ['', playerKey(game)].includes(chosen.game),
    ),
  );
  const standings = $derived(
    standingsIn(library, counting).filter(({ played }) => played > 0 || !(chosen.game || chosen.year)),
  );
  const figuresOf = ({ played, won, drawn, lost }: Standing): number[] => [played, won, drawn, lost];
</script>

<div class="row">
  <select aria-label="Game" bind:value={chosen.game}>
    <option value="">All games</option>
    {#each names as [key, name] (key)}<option value={key}>{name}</option>{/each}
  </select>
  <select aria-label="Year" bind:value={chosen.year}>
    <option value="">All years</option>
    {#each years as year (year)}<option>{year}</option>{/each}
  </select>
  <CsvButton
    name="Players"
    rows={() => [
      ['Player', ...HEADINGS, 'Rating'],
      ...standings.map((each) => [each.player.name, ...figuresOf(each), Math.round(each.rating)]),
    ]}
  />
</div>
<table aria-label="Players">
  <thead>
    <tr>
      <th scope="col">Player</th>
      {#each [...HEADINGS, 'Win rate', 'Rating'] as heading (heading)}<th scope="col" class="number">
          {heading}
        </th>{/each}
      <th scope="col" class="form">Last five</th>
    </tr>
  </thead>
  <tbody>
    {#each standings as standing (standing.player.id)}
      {const { player, played, won, rating, outings } = $derived(standing)}
      <tr>
        <th scope="row"><a href={playerLink(player.id)}><bdi>{player.name}</bdi></a></th>
        {#each figuresOf(standing) as figure, at (at)}<td class="number">{showNumber(figure)}</td>{/each}
        <td class="number">{played > 0 ? percent(won / played) : ''}</td>
        <td class="number"><strong>{played > 0 ? Math.round(rating) : ''}</strong></td>
        <td class="form">
          <div class="row">
            {#each outings.slice(-5) as { outcome }, at (at)}<OutcomeMark {outcome} />{/each}
          </div>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th[scope='row'] {
    overflow-wrap: anywhere;
  }

  .number {
    text-align: end;
  }

  .form {
    padding-inline-start: var(--space-5);
  }

  td .row {
    gap: var(--space-1);
  }
</style>
