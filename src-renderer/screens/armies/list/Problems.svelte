<!-- @component At the foot of the list: all that is amiss with it, each a way to the place where it is mended. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { counted } from '#shared/base/counted';
  import type { Problem } from '#shared/catalogues/evaluation';
  import { useKeys } from '../../../ui/keys';
  import { useBuilding } from './building';

  let { ongo }: { ongo: (problem: Problem) => void } = $props();
  const building = useBuilding();
  let last = -1;

  const { problems } = $derived(building.evaluation);
  const errors = $derived(problems.filter(({ severity }) => severity === 'error').length);
  const notes = $derived(problems.length - errors);

  function goTo(place: number): void {
    if (problems.length > 0) ongo(problems[(last = place % problems.length)]!);
  }

  useKeys('This screen', () => [{ keys: 'e', does: 'Go to the next error', run: () => goTo(last + 1) }]);
</script>

<section aria-label="Errors">
  <p class={['row', { wrong: errors > 0 }]} role="status">
    {#if errors > 0}<TriangleAlert aria-hidden="true" />{:else}<Check aria-hidden="true" />{/if}
    <strong>{errors > 0 ? counted(errors, ['error', 'errors']) : 'No errors'}</strong>
    {#if notes > 0}<span class="hint">{counted(notes, ['note', 'notes'])}</span>{/if}
  </p>
  {#if problems.length > 0}
    <ul class="bare-list">
      {#each problems as { severity, text }, place (place)}
        <li>
          <button type="button" dir="auto" onclick={() => goTo(place)}>
            {#if severity !== 'error'}<Info role="img" aria-hidden="false" aria-label="Note" />{/if}
            {text}
          </button>
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  section {
    flex: none;
    border-top: 1px solid var(--line-strong);
    background: var(--paper-raised);
  }

  p {
    padding: var(--space-1) var(--space-4);
    color: var(--accent);
  }

  .wrong {
    background: var(--danger-wash);
    color: var(--danger);
  }

  ul {
    max-height: 20vh;
    overflow: auto;
  }

  button {
    align-items: start;
    justify-content: start;
    width: 100%;
    min-height: 0;
    padding: var(--space-1) var(--space-4);
    border-width: 1px 0 0;
    border-color: var(--line);
    border-radius: 0;
    outline-offset: -0.125rem;
    font-size: var(--text-sm);
    line-height: 1.2;
    text-align: start;
    overflow-wrap: anywhere;
  }

  button:hover {
    background: var(--accent-wash);
  }
</style>
