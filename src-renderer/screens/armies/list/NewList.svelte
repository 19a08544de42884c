<!-- @component The faction, force and size of a new army of game data. It suggests those of the last such army. -->
<script lang="ts">
  import { newListArmy } from '#shared/armies/lists/edits';
  import { editionOf, resolveList } from '#shared/armies/lists/resolve';
  import { sized } from '#shared/armies/lists/size';
  import type { Army } from '#shared/armies/records';
  import { factionOf } from '#shared/armies/rosters/origin';
  import { newList } from '#shared/catalogues/edits';
  import type { GameData } from '#shared/catalogues/entries/game-data';
  import type { Edition } from '#shared/catalogues/library/records';
  import type { Making } from '#shared/records/changes';
  import { useLibrary } from '../../../library/library';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import ForcePicker from './ForcePicker.svelte';

  let { edition }: { edition: Edition } = $props();
  const library = useLibrary();
  const MOST_POINTS = 1_000_000;
  let picker: ForcePicker;
  let typed = $state<number>();

  const last = $derived(
    library.all('army').findLast((army) => editionOf(army, library)?.gameId === edition.gameId),
  );

  /** 0 is no limit. */
  function sizeFor(game: GameData | undefined): number {
    return (
      typed ?? (Number(last?.traits.points) || (game && resolveList(game, newList(game)).points?.limit) || 0)
    );
  }

  export async function make({
    name,
    colour,
    notes,
  }: Pick<Army, 'name' | 'colour' | 'notes'>): Promise<Making | undefined> {
    const added = await picker.add();
    if (!added) return undefined;
    const { game, list } = added;
    const choices = sized(game, list, sizeFor(game));
    const faction = factionOf({
      forces: [{ name: '', catalogue: list.forces[0]!.catalogue.name, depth: 0 }],
    });
    const { id, change } = newListArmy({ name: name || faction, colour, edition, game, choices }, library);
    return {
      id,
      change: { ...change, put: change.put.map((put) => (put.kind === 'army' ? { ...put, notes } : put)) },
    };
  }
</script>

<ForcePicker bind:this={picker} {edition} usual={last?.list!.choices.forces[0]?.catalogue.id}>
  {#snippet children(game)}
    <label>
      <strong>Points limit</strong>
      <NumberField
        value={sizeFor(game) || null}
        min={0}
        max={MOST_POINTS}
        empty={0}
        placeholder="No limit"
        onchange={(size) => (typed = size)}
      />
    </label>
  {/snippet}
</ForcePicker>

<style>
  label {
    display: grid;
    flex: 0 0 7rem;
    gap: var(--space-1);
  }
</style>
