<script lang="ts">
  import type { Told } from '#shared/tracker/transcript';
  import Die from '../../../ui/Die.svelte';
  import SourceBadge from '../../../ui/SourceBadge.svelte';
  import { useGame } from '../open-game.svelte';
  import Worded from './Worded.svelte';

  let { told, fresh }: { told: Told; fresh: boolean } = $props();
  const game = useGame();
  const rule = $derived(game.rule(told.rule));
</script>

<div class={[told.kind, { fresh }]}>
  <p title={rule?.text}>
    <span class="text"><Worded text={told.text} /></span>
    {#if rule && rule.source !== 'author' && told.kind !== 'decision'}<SourceBadge
        source={rule.source}
      />{/if}
    {#if told.kind === 'decision'}<span class="answer">→ <strong>{told.answer}</strong></span>{/if}
  </p>
  {#if told.kind === 'roll'}
    <p class={['dice', { many: (told.dice?.length ?? 0) > 8 }]}>
      {#each told.dice ?? [] as die, index (index)}<Die {...die} />{/each}
      <strong>{told.answer}</strong>
    </p>
  {/if}
</div>

<style>
  div {
    --die-size: 1.375rem;
    padding: 0.125rem 0;
    color: var(--ink-soft);
    font-size: var(--text-sm);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .fresh {
    --die-size: 2.25rem;
    color: var(--ink);
    font-size: var(--text-md);
  }

  .fresh.note {
    font-size: var(--text-lg);
    font-weight: 600;
  }

  :global([data-bed]) .fresh {
    --die-size: 1.75rem;
    font-size: var(--text-sm);
  }

  :global([data-bed]) .fresh.note {
    font-size: var(--text-md);
  }

  .umpire {
    font-style: italic;
  }

  .decision .text {
    color: var(--ink-soft);
  }

  .dice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.125rem;
    margin: 0.125rem 0;
  }

  .fresh .many {
    --die-size: 1.625rem;
  }

  .dice strong:not(:first-child) {
    margin-left: var(--space-2);
  }
</style>
