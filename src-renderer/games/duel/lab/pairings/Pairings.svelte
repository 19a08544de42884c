<!-- @component The heat map, with the selected pairing beside it. -->
<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import type { CsvRows } from '#shared/files/sheets/write-csv';
  import { sortAfterAsking, sorted, type Sort, type SortKey } from '#shared/games/duel/studies/ranking';
  import { fightLink } from '../../../../navigation/links/armies';
  import { go } from '../../../../navigation/routes';
  import Basis from '../../../../screens/lab/parts/Basis.svelte';
  import CsvButton from '../../../../ui/CsvButton.svelte';
  import { BLOCK, blockAround, type Cell } from '../../../../ui/grid';
  import { useKeys } from '../../../../ui/keys';
  import type { SolvedStable } from '../Solved.svelte';
  import HeatMap from './HeatMap.svelte';
  import PairingDetails from './PairingDetails.svelte';

  interface Props {
    solved: SolvedStable;
    sort: Sort;
    /** The places in the stable of the selected two. They stay selected when the order changes. */
    pair: Cell | null;
  }

  let { solved, sort = $bindable(), pair = $bindable() }: Props = $props();
  const { army, combatants, table } = $derived(solved);
  const standings = $derived(sorted(solved.standings, table, sort));
  const places = $derived(standings.map(({ place }) => place));
  const [a, b] = $derived<Cell>(pair?.every((place) => place in table) ? pair : [places[0]!, places[1]!]);
  const selected = $derived<Cell>([places.indexOf(a), places.indexOf(b)]);

  const opponent = $derived(typeof sort.by === 'number' ? sort.by : b);
  const orders = $derived<[SortKey, string][]>([
    ['win', 'Mean chance of winning'],
    ['name', 'Name'],
    ['place', 'Place in the stable'],
    ['turns', 'Length of fights'],
    ...[...new Set([opponent, b])].map((place): [SortKey, string] => [
      place,
      `Chance against ${combatants[place]?.name}`,
    ]),
  ]);
  const blocks = $derived(places.flatMap((_, index) => (index % BLOCK === 0 ? [index] : [])));

  function select([row, column]: Cell): void {
    pair = [places[row]!, places[column]!];
  }

  function orderBy(by: SortKey): void {
    pair = [a, b];
    if (by !== sort.by) sort = sortAfterAsking(sort, by);
  }

  function csv(): CsvRows {
    const pairings = standings.flatMap(({ name, place }) =>
      standings.flatMap((other) => {
        const odds = table[place]![other.place];
        return odds ? [[name, other.name, odds.win, odds.draw, odds.loss, odds.turns]] : [];
      }),
    );
    return [['Combatant', 'Opponent', 'Win', 'Draw', 'Loss', 'Turns'], ...pairings];
  }

  function fight(): void {
    if (a !== b) go(fightLink(army, combatants[a]!.profileId, combatants[b]!.profileId));
  }

  useKeys('This screen', () => [
    { keys: 'f', does: 'Fight the selected pairing', run: fight },
    { keys: 's', does: 'Sort by the chance against the selected column', run: () => orderBy(b) },
  ]);
</script>

<div class="pairings">
  <div class="map">
    <HeatMap {table} {standings} {selected} bind:sort onselect={select} onfight={fight} />
  </div>
  <div class="side stack">
    <div class="row export">
      <Basis />
      <CsvButton name="Pairings, {nameOf(army)}" rows={csv} />
    </div>
    <PairingDetails {solved} {a} {b} />
    <label>
      <span class="hint">Order by</span>
      <select bind:value={() => sort.by, orderBy}>
        {#each orders as [key, label] (key)}<option value={key}>{label}</option>{/each}
      </select>
    </label>
    {#if blocks.length > 1}
      {#each ['Rows', 'Columns'] as label, axis (label)}
        <label>
          <span class="hint">{label}</span>
          <select
            bind:value={
              () => blockAround(selected[axis]!), (first) => select(selected.with(axis, first) as Cell)
            }
          >
            {#each blocks as first (first)}
              <option value={first}>{first + 1} to {Math.min(first + BLOCK, places.length)}</option>
            {/each}
          </select>
        </label>
      {/each}
    {/if}
    <p class="hint">
      A figure is the chance in 100 that its row beats its column. It is <strong>bold</strong>, on blue, where
      the row is the favourite. Columns are numbered as the rows are. Arrow keys move.
    </p>
  </div>
</div>

<style>
  .pairings {
    display: flex;
    gap: var(--space-4);
    height: 100%;
  }

  .map {
    flex: 1;
    min-width: 0;
    overflow: auto;
  }

  .side {
    flex: none;
    width: 15rem;
    padding: 0 var(--space-1) var(--space-2);
    overflow: auto;
  }

  .export {
    justify-content: space-between;
    margin-bottom: calc(-1 * var(--space-2));
  }

  label {
    display: grid;
  }
</style>
