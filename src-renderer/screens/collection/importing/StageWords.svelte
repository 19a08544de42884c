<script lang="ts">
  import { counted } from '#shared/base/counted';
  import type { StagePreview } from '#shared/collection/sheets/preview';
  import { stageKey } from '#shared/collection/sheets/stage-book';
  import { withPaintedStage, type Wishes } from '#shared/collection/sheets/wishes';
  import { FIGURES } from '#shared/collection/show';

  let { stages, wishes = $bindable() }: { stages: StagePreview[]; wishes: Wishes } = $props();
</script>

{#if stages.length > 0}
  <fieldset>
    <legend class="caps">Which of these are painted?</legend>
    {#each stages as { name, painted, sure, figures, inUse } (stageKey(name))}
      <label>
        <input
          type="checkbox"
          bind:checked={() => painted, (is) => (wishes = withPaintedStage(wishes, name, is))}
        />
        <bdi class="truncate" title={name}>{name}</bdi>
        {#if !sure}
          <em>our guess</em>
        {:else if inUse && Object.hasOwn(wishes.choices.painted ?? {}, stageKey(name))}
          <em>for the whole collection</em>
        {/if}
        <span class="hint figures">{counted(figures, FIGURES)}</span>
      </label>
    {/each}
  </fieldset>
{/if}

<style>
  legend {
    margin-bottom: var(--space-1);
  }

  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 0.125rem 0;
    border-bottom: 1px solid var(--line);
    white-space: nowrap;
  }

  em {
    color: var(--caution);
    font-size: var(--text-sm);
  }

  span {
    margin-left: auto;
  }
</style>
