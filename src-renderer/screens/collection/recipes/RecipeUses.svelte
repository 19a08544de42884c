<!-- @component The armies and entries that share a recipe. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { showNumber } from '#shared/base/locale';
  import { nameOf } from '#shared/base/names';
  import { searcher } from '#shared/base/search';
  import type { Recipe } from '#shared/paints/records';
  import { paintedWith, setRecipe, type Painted } from '#shared/paints/uses';
  import { useLibrary } from '../../../library/library';
  import { armyLink } from '../../../navigation/links/armies';
  import { entryLink } from '../../../navigation/links/collection';
  import Button from '../../../ui/Button.svelte';
  import Chooser, { type Listed } from '../../../ui/Chooser.svelte';

  let { recipe }: { recipe: Recipe } = $props();
  const library = useLibrary();
  const MOST_SHOWN = 50;
  const users = $derived(paintedWith(recipe, library));
  const others = $derived(
    [...library.all('army'), ...library.all('entry')].filter((it) => it.recipeId !== recipe.id),
  );
  const search = $derived(
    searcher(others, (thing) => [thing.name, (thing.kind === 'entry' && thing.army) || '']),
  );
  let choosing = $state(false);

  function describe(thing: Painted): Listed {
    const present = library.get('recipe', thing.recipeId ?? '');
    return {
      group: thing.kind === 'army' ? 'Armies' : 'Entries',
      title: nameOf(thing),
      detail: present ? `Now has ${nameOf(present)}` : '',
    };
  }
</script>

<div>
  <h3 class="caps">Used for</h3>
  <ul class="bare-list" aria-label="Used for">
    {#each users.slice(0, MOST_SHOWN) as thing (thing.id)}
      <li>
        <a class="truncate" dir="auto" href={(thing.kind === 'army' ? armyLink : entryLink)(thing.id)}>
          {nameOf(thing)}
        </a>
        <span class="hint">{thing.kind}</span>
        <Button
          small
          variant="quiet"
          icon={X}
          label="Stop using it for {nameOf(thing)}"
          onclick={() => library.apply(setRecipe([thing], undefined))}
        />
      </li>
    {:else}
      <li class="hint">No entry or army uses it yet.</li>
    {/each}
  </ul>
  {#if users.length > MOST_SHOWN}<p class="hint">And {showNumber(users.length - MOST_SHOWN)} more.</p>{/if}
  <Button small variant="quiet" icon={Plus} disabled={others.length === 0} onclick={() => (choosing = true)}>
    Use it for an entry or army…
  </Button>
</div>
{#if choosing}
  <Chooser
    title="Use {nameOf(recipe)} for"
    placeholder="The name of an entry or an army"
    several
    find={search}
    {describe}
    onpick={(thing) => library.apply(setRecipe([thing], recipe))}
    onclose={() => (choosing = false)}
  >
    Hold Shift to choose several.
  </Chooser>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  span {
    flex: 1;
  }
</style>
