<!-- @component Asks for a faction and one of its forces, to begin a list or to add to one. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { namesIn, outlineOf } from '#shared/armies/lists/outline';
  import { groupsOf } from '#shared/base/groups';
  import { InputError } from '#shared/base/input-error';
  import { addForce, newList, type Added } from '#shared/catalogues/edits';
  import type { GameData } from '#shared/catalogues/entries/game-data';
  import { evaluate } from '#shared/catalogues/evaluate';
  import { filesFor, gameDataIn, loadGameData, lostInWords } from '#shared/catalogues/library/load';
  import { factionsOf, type Edition } from '#shared/catalogues/library/records';
  import { cataloguesOf, type List } from '#shared/catalogues/list';
  import { forcesOnOffer } from '#shared/catalogues/offers';
  import { useLibrary } from '../../../library/library';
  import Notice from '../../../ui/Notice.svelte';

  interface Props {
    edition: Edition;
    /** Left out for a new army. */
    list?: List;
    /** The faction to suggest. */
    usual?: string;
    /** Further fields, given the faction's data once that is read. */
    children?: Snippet<[GameData | undefined]>;
  }

  let { edition, list, usual, children }: Props = $props();
  const library = useLibrary();

  /** Data puts an alliance before a faction's own name, which is the one that a player would type. */
  const familyOf = ({ name }: { name: string }): string => name.split(' - ').slice(0, -1).join(' - ');
  const factions = $derived(factionsOf(edition));
  let catalogueId = $state(untrack(() => (factions.find(({ id }) => id === usual) ?? factions[0])?.id ?? ''));
  let picked = $state('');
  const needed = $derived([...new Set([...(list ? cataloguesOf(list) : []), catalogueId])]);
  const game = $derived(gameDataIn(library, edition, needed));
  $effect(() => void library.readDocuments(filesFor(edition, needed)));

  const start = $derived(game && (list ?? newList(game)));
  const offers = $derived.by(() => {
    if (!game || !start || !catalogueId) return [];
    const outline = outlineOf(evaluate(game, start).forces);
    const names = namesIn(outline);
    return [undefined, ...outline.flatMap(({ force }) => (force.gone ? [] : force.id))].flatMap((parent) =>
      forcesOnOffer(game, start, catalogueId, parent).map((offer) => ({
        ...offer,
        parent,
        key: `${parent} ${offer.entry}`,
        name: parent ? `${offer.name}, in ${names.get(parent)}` : offer.name,
      })),
    );
  });
  const offer = $derived(
    offers.find(({ key }) => key === picked) ?? offers.find(({ full }) => !full) ?? offers[0],
  );

  /** The list with the chosen force, once its data is read. It gives nothing if the dialog shows why it cannot. */
  export async function add(): Promise<(Added & { game: GameData }) | undefined> {
    await loadGameData(library, edition, needed).catch((error) => {
      if (!(error instanceof InputError)) throw error;
    });
    if (!game || !start || !offer) return undefined;
    return { game, ...addForce(game, start, { entry: offer.entry, catalogueId, parent: offer.parent }) };
  }
</script>

<label>
  <strong>Faction</strong>
  <select bind:value={catalogueId}>
    {#each groupsOf(factions, familyOf) as family (family[0])}
      {const label = $derived(familyOf(family[0]!))}
      {#snippet members()}
        {#each family as { id, name } (id)}<option value={id}>{name.split(' - ').at(-1)}</option>{/each}
      {/snippet}
      {#if label}<optgroup {label}>{@render members()}</optgroup>{:else}{@render members()}{/if}
    {/each}
  </select>
</label>
<div class="pair">
  <label>
    <strong>Force</strong>
    <select title={offer?.help || undefined} bind:value={() => offer?.key ?? '', (key) => (picked = key)}>
      {#if game === undefined}<option value="">Reading the data…</option>{/if}
      {#each offers as { key, name } (key)}<option value={key}>{name}</option>{/each}
    </select>
  </label>
  {@render children?.(game ?? undefined)}
</div>
{#if game === null}
  <Notice tone="problem">{lostInWords(edition)}</Notice>
{:else if game && !offer}
  <Notice tone="problem">
    {catalogueId
      ? 'This faction has no force to add. Choose another.'
      : "This game's data has no factions yet."}
  </Notice>
{/if}

<style>
  label {
    display: grid;
    flex: 1;
    grid-template-columns: 100%;
    gap: var(--space-1);
    min-width: 0;
  }

  .pair {
    display: flex;
    align-items: start;
    gap: var(--space-3);
  }
</style>
