<!-- @component The programmed opponent: first its general, and then its orders. -->
<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import { appoint, generalsIn, hasOpponent } from '#shared/solo/opponent';
  import { setSuiting, soloSetsIn } from '#shared/solo/sets';
  import { signed } from '#shared/solo/words';
  import { useLibrary } from '../../../library/library';
  import Button from '../../../ui/Button.svelte';
  import { useGame } from '../open-game.svelte';
  import type { Desk, Pane } from './desk.svelte';
  import Orders from './Orders.svelte';

  let { desk }: { desk: Desk } = $props();
  const [game, library] = [useGame(), useLibrary()];
  const { sides } = $derived(game.now.setup);
  const sets = $derived(soloSetsIn(library).filter(hasOpponent));
  const generals = $derived(generalsIn(desk.soFar));

  let side = $derived(generals.at(-1)?.side ?? sides.length - 1);
  const general = $derived(generals.find((each) => each.side === side));
  const led = $derived(sets.find(({ id }) => id === general?.set));
  let changing = $state(false);
  let set = $derived(led ?? setSuiting(game.rules, sets));
  let temper = $derived((void set, -1));
  let orders = $state<Pane>();

  export function submit(): void {
    if (orders) orders.submit?.();
    else desk.begin(appoint(set, side, set.tempers[temper]), () => (changing = false));
  }

  export const press = (key: string): boolean => orders?.press?.(key) ?? false;
</script>

{#snippet sidePicker()}
  <select aria-label="The opponent’s side" bind:value={side}>
    {#each sides as { name }, at (at)}<option value={at}>{name}</option>{/each}
  </select>
{/snippet}

<div class="stack opponent">
  {#if general && led && !changing}
    <div class="row">
      {@render sidePicker()}
      <p dir="auto">
        <strong>{general.temper.name}, {signed(general.temper.plus)}.</strong>
        {general.temper.text}
      </p>
      <Button small onclick={() => (changing = true)}>Another general</Button>
    </div>
    {#key side}<Orders {desk} set={led} {general} bind:this={orders} />{/key}
  {:else}
    <p>
      {general && !led ? 'This general’s set has been deleted, so choose another.' : ''}
      The app gives one side its orders, and you carry them out. For each unit you say how things stand, with a
      key or two.
    </p>
    <div class="row ends">
      <label><span>The opponent’s side</span>{@render sidePicker()}</label>
      <label>
        <span>Its way of fighting</span>
        <select bind:value={() => set.id, (id) => (set = sets.find((each) => each.id === id)!)}>
          {#each sets as each (each.id)}<option value={each.id}>{nameOf(each)}</option>{/each}
        </select>
      </label>
      <label>
        <span>Its general’s temper</span>
        <select bind:value={temper}>
          <option value={-1}>Roll for it</option>
          {#each set.tempers as each, at (each.id)}<option value={at}>
              {nameOf(each)}, {signed(each.plus)}
            </option>{/each}
        </select>
      </label>
      <Button variant="primary" type="submit" keys="Enter" data-autofocus>Appoint the general</Button>
      {#if changing}<Button onclick={() => (changing = false)}>Cancel</Button>{/if}
    </div>
    <p class="hint" dir="auto">{set.text}</p>
  {/if}
</div>

<style>
  .opponent {
    height: 100%;
  }

  .row p {
    flex: 1 1 14rem;
    overflow-wrap: anywhere;
  }

  select {
    max-width: 15rem;
  }

  .ends {
    align-items: end;
  }

  label {
    display: flex;
    flex-direction: column;
  }

  span {
    font-size: var(--text-sm);
    font-weight: 600;
  }
</style>
