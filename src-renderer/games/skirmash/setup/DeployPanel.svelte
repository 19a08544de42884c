<script lang="ts">
  import { inches } from '#shared/base/lengths';
  import type { Setup } from '#shared/engine/setup';
  import { DEPLOYMENT_DEPTH } from '#shared/games/skirmash/table/setting';
  import type { Board } from '#shared/table/terrain';
  import { keyOfUnit } from '#shared/tracker/option-keys';
  import { placeInWords } from '../../../parts/table/drawing';
  import { nudges } from '../../../parts/table/gestures';
  import Letter from '../../../parts/table/Letter.svelte';
  import Button from '../../../ui/Button.svelte';
  import { useKeys } from '../../../ui/keys';
  import type { Deploying } from './deploying.svelte';

  let { deploy, setup, board }: { deploy: Deploying; setup: Setup; board: Board } = $props();
  const drawn = $derived(board.terrain.some(({ side }) => side !== undefined));
  const { picked, wanted } = $derived(deploy);

  useKeys('Deploying', () => [
    {
      keys: deploy.tokens.flatMap(({ id }) => keyOfUnit(id) ?? []),
      does: 'Pick the figure with that letter',
      run: ({ key }) => deploy.pick(key.toUpperCase()),
    },
    ...(picked ? nudges('Move the figure', deploy.nudge) : []),
    { keys: 'shift+a', does: 'Deploy automatically', run: deploy.reset },
  ]);
</script>

<div class="stack">
  <p>
    Each side deploys {drawn ? 'in its zone' : `within ${inches(DEPLOYMENT_DEPTH)} of its edge`}. Drag a
    figure, or press its letter and then the arrows.
  </p>
  {#each setup.sides as { name, colour, units }, side (side)}
    <h2 class="caps truncate" style:border-color={colour}>
      <bdi>{name}</bdi>{drawn ? '' : `, at the ${side === 0 ? 'bottom' : 'top'}`}
    </h2>
    {#if units.length === 0}<p class="hint">The bot chooses its own places when the game starts.</p>{/if}
    <div class="row">
      {#each deploy.tokens.filter((token) => token.side === side) as { id, name } (id)}
        <button type="button" aria-pressed={picked?.id === id} onclick={() => deploy.pick(id)}>
          <Letter letter={id} {side} /> <span class="truncate" dir="auto">{name}</span>
        </button>
      {/each}
    </div>
  {/each}
  <p role="status" class={{ refusal: wanted?.refusal }}>
    {#if picked}{wanted?.refusal ?? `${picked.name} is ${placeInWords(picked.at)}.`}{/if}
  </p>
  <div><Button keys="shift+a" onclick={deploy.reset}>Deploy automatically</Button></div>
</div>

<style>
  .stack {
    gap: var(--space-2);
  }

  h2 {
    border-bottom: 0.1875rem solid;
  }

  .row {
    gap: var(--space-1);
  }

  button {
    max-width: 100%;
    padding: 0 var(--space-2);
    border-color: var(--line);
  }

  [aria-pressed='true'] {
    background: var(--accent-wash);
    box-shadow: 0 0 0 0.125rem var(--accent);
  }

  [role='status'] {
    min-height: 1.4em;
  }

  .refusal {
    color: var(--danger);
    font-weight: 600;
  }
</style>
