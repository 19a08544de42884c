<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import X from '@lucide/svelte/icons/x';
  import { nameOf } from '#shared/base/names';
  import { colourInWords } from '#shared/paints/colour';
  import { FINISH_LABELS, finishOf } from '#shared/paints/finish';
  import type { Rack } from '#shared/paints/needs';
  import { placesOf } from '#shared/paints/recipes';
  import { STOCKS, type Swatch } from '#shared/paints/records';
  import { keyOf, originOf, STOCK_LABELS } from '#shared/paints/swatch';
  import { useLibrary } from '../../../library/library';
  import { recipeLink } from '../../../navigation/links/paints';
  import Dab from '../../../parts/paints/Dab.svelte';
  import Button from '../../../ui/Button.svelte';
  import { useKeys } from '../../../ui/keys';
  import Nearest from './Nearest.svelte';
  import OwnPaintDialog from './OwnPaintDialog.svelte';
  import PotFields from './PotFields.svelte';
  import { useStocking } from './stocking';

  interface Props {
    paint: Swatch;
    rack: Rack;
    onopen: (paint: Swatch) => void;
    onclose: () => void;
  }

  let { paint, rack, onopen, onclose }: Props = $props();
  const [library, setStock] = [useLibrary(), useStocking()];
  const pot = $derived(rack.get(keyOf(paint)));
  const finish = $derived(finishOf(paint));
  const uses = $derived(placesOf(paint, library.all('recipe')));
  const facts = $derived([
    colourInWords(paint.colour),
    finish !== 'plain' && FINISH_LABELS[finish].toLowerCase(),
    paint.colour,
  ]);
  let editing = $state(false);

  useKeys('This screen', () => [{ keys: 'Escape', does: 'Close the paint', run: onclose }]);
</script>

<section aria-label="Paint">
  <div class="top">
    <span class="pot"><Dab {paint} /></span>
    <div class="names">
      <h2 dir="auto">{nameOf(paint)}</h2>
      <p class="hint">{originOf(paint)}</p>
      <p class="hint">{facts.filter(Boolean).join(' · ')}</p>
    </div>
    <Button variant="quiet" icon={X} label="Close the paint" onclick={onclose} />
  </div>
  <div class="row stock" role="group" aria-label="Stock">
    {#each STOCKS as stock (stock)}
      {const isIt = $derived(pot?.stock === stock)}
      <Button
        small
        variant={isIt ? 'primary' : 'plain'}
        aria-pressed={isIt}
        onclick={() => setStock([paint], stock)}
      >
        {STOCK_LABELS[stock]}
      </Button>
    {/each}
    {#if pot}
      <span class="tools">
        <Button
          small
          variant="quiet"
          icon={Pencil}
          label="Change its name or colour"
          onclick={() => (editing = true)}
        />
        <Button
          small
          variant="quiet"
          icon={Trash}
          label="Take it off the rack"
          onclick={() => setStock([paint], null)}
        />
      </span>
    {/if}
  </div>
  {#if pot}{#key pot.id}<PotFields {pot} />{/key}{/if}
  <div>
    <h3 class="caps">In recipes</h3>
    <ul class="bare-list" aria-label="In recipes">
      {#each uses as { recipe, where } (recipe.id)}
        <li>
          <a href={recipeLink(recipe.id)} dir="auto">{nameOf(recipe)}</a> <bdi class="hint">{where}</bdi>
        </li>
      {:else}
        <li class="hint">No recipe uses it yet.</li>
      {/each}
    </ul>
  </div>
  {#if paint.colour}
    <Nearest colour={paint.colour} {finish} {rack} except={paint} onpick={onopen} />
  {:else if pot}
    <div><Button onclick={() => (editing = true)}>Give it a colour</Button></div>
  {/if}
</section>
{#if editing}<OwnPaintDialog old={paint} onsaved={onopen} onclose={() => (editing = false)} />{/if}

<style>
  section {
    position: relative;
    display: grid;
    flex: 0 0 24rem;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-3);
    min-width: 0;
    padding: var(--space-3) var(--space-4);
    overflow: auto;
    border-left: 1px solid var(--line-strong);
    background: var(--paper);
  }

  @media (width < 50rem) {
    section {
      position: absolute;
      inset: 0;
    }
  }

  .top {
    display: flex;
    align-items: start;
    gap: var(--space-3);
  }

  .pot {
    --dab: 4.25rem;
    padding: 0.1875rem;
    border-radius: 50%;
    background: var(--paper-raised);
    box-shadow: var(--shadow);
  }

  .names {
    flex: 1;
    min-width: 0;
  }

  p,
  li {
    overflow-wrap: anywhere;
  }

  .stock {
    gap: var(--space-1);
  }

  .tools {
    display: flex;
    margin-left: auto;
  }
</style>
