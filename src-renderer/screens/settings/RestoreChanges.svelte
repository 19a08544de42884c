<!-- @component What a restore would change: the counts before and after, and some names. -->
<script lang="ts">
  import type { Holdings, RestorePreview } from '#shared/backups/api';
  import { showNumber } from '#shared/base/locale';
  import { when } from '../../ui/calendar';
  import Notice from '../../ui/Notice.svelte';
  import SomeNames from './SomeNames.svelte';
  import { HOLDING_NOUNS } from './wording';

  let { preview, damaged }: { preview: RestorePreview; damaged: boolean } = $props();
  const keys = $derived(
    (Object.keys(HOLDING_NOUNS) as (keyof Holdings)[]).filter(
      (key) => key === 'entries' || preview.present[key] + preview.holdings[key] > 0,
    ),
  );
  const FATES = [
    ['removed', 'Taken away'],
    ['changed', 'Put back as it was'],
    ['added', 'Brought in'],
  ] as const;
  const fates = $derived(FATES.filter(([fate]) => preview.differences[fate].count > 0));
  const rows = $derived([
    ['Now', preview.present],
    ['After', preview.holdings],
  ] as const);
</script>

<p>
  It was made on {when(preview.madeAt)}, and is sound.
  {#if damaged}
    The damaged files are kept, in the library's <code>set-aside</code> folder.
  {:else if preview.replaces}
    It takes the place of the whole library, which is backed up first, so you can come back to that.
  {/if}
</p>
{#each preview.warnings as warning (warning)}<Notice>{warning}</Notice>{/each}
<table>
  <thead>
    <tr>
      <td></td>
      {#each keys as key (key)}<th>{HOLDING_NOUNS[key][1]}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as [title, holdings] (title)}
      <tr>
        <th scope="row">{title}</th>
        {#each keys as key (key)}
          <td class={{ differs: preview.present[key] !== preview.holdings[key] }}>
            {showNumber(holdings[key])}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
{#each fates as [fate, title] (fate)}
  <SomeNames {title} some={preview.differences[fate]} />
{:else}
  <p>Its entries, armies and games are just as they are now.</p>
{/each}

<style>
  thead th {
    text-transform: capitalize;
  }

  thead th,
  td {
    text-align: end;
  }

  .differs {
    background: var(--caution-wash);
    font-weight: 700;
  }
</style>
