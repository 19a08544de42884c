<!-- @component An attacker's weapons: how many of each are used, and what they need. -->
<script lang="ts">
  import type { Battery } from '#shared/attacks/plan';
  import { countField } from '#shared/rules/plain-fields';
  import FieldEditor from '../../ui/FieldEditor.svelte';

  let { batteries, oncount }: { batteries: Battery[]; oncount: (key: string, count: number) => void } =
    $props();
</script>

<ul class="bare-list" aria-label="Weapons used">
  {#each batteries as { key, name, count, most, unread, volley } (key)}
    <li>
      <FieldEditor
        bare
        live
        field={countField(key, name, most)}
        value={count}
        onchange={(to) => oncount(key, Number(to))}
      />
      <div>
        <bdi class={{ used: count > 0 }}>{name}</bdi>
        {#if unread.length > 0}
          <p class="hint">
            Left out, since its {unread.join(' and ')} cannot be read. Correct it on the datasheet.
          </p>
        {:else}
          <span class="hint">of {most}</span>
          {#if count > 0}<p class="hint figures">{volley().working}</p>{/if}
        {/if}
      </div>
    </li>
  {:else}
    <li class="hint">It has no weapons of this sort.</li>
  {/each}
</ul>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-1) 0;
    border-bottom: 1px solid var(--line);
    line-height: 1.25;
  }

  li > :global(.field) {
    flex: none;
  }

  .used {
    font-weight: 600;
  }
</style>
