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
      <th>Now</th>
      <th>After</th>
    </tr>
  </thead>
  <tbody>
    {#each keys as key (key)}
      <tr>
        <th scope="row">{HOLDING_NOUNS[key][1]}</th>
        <td>{showNumber(preview.present[key])}</td>
        <td class={{ differs: preview.present[key] !== preview.holdings[key] }}>
          {showNumber(preview.holdings[key])}
        </td>
      </tr>
    {/each}
  </tbody>
</table>
{#each fates as [fate, title] (fate)}
  <SomeNames {title} some={preview.differences[fate]} />
{:else}
  <p>Its entries, armies, games and events are just as they are now.</p>
{/each}

<style>
  tbody th::first-letter {
    text-transform: uppercase;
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
