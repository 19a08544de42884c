<!-- @component Picks by hand the entry that a row is. -->
<script lang="ts">
  import { counted } from '#shared/base/counted';
  import { showNumber } from '#shared/base/locale';
  import type { Partners } from '#shared/collection/sheets/preview-rows';
  import type { Wishes } from '#shared/collection/sheets/wishes';
  import { FIGURES } from '#shared/collection/show';
  import Button from '../../../ui/Button.svelte';
  import FindByName from './FindByName.svelte';
  import Unlisted from './Unlisted.svelte';

  interface Props {
    partners: Partners;
    /** With no entry, the row stays as it was. */
    onpick: (entryId?: string) => void;
    wishes: Wishes;
  }

  let { partners, onpick, wishes = $bindable() }: Props = $props();
  const { name, figures = 0, remark } = $derived(partners.row);
  const about = $derived([counted(figures, FIGURES), remark].filter(Boolean).join(' · '));
</script>

<section {@attach (section) => section.querySelector('input')?.focus()}>
  <h3>Which entry is the row “<bdi>{name}</bdi>”?</h3>
  <FindByName {about} label="Find an entry by name" bind:wishes>
    <Button small onclick={() => onpick()}>None of these</Button>
  </FindByName>
  {#if partners.found > 0}
    <table>
      <thead>
        <tr>
          <th>Entry</th><th class="number">Figures</th><th class="number">Painted</th><th>Details</th><td
          ></td>
        </tr>
      </thead>
      <tbody>
        {#each partners.first as entry (entry.id)}
          <tr>
            <th scope="row"><bdi>{entry.name}</bdi></th>
            <td class="number">{entry.figures === undefined ? '' : showNumber(entry.figures)}</td>
            <td class="number">{entry.painted === undefined ? '' : showNumber(entry.painted)}</td>
            <td class="hint">
              {[entry.taken && 'Has a row already', entry.remark].filter(Boolean).join(' · ')}
            </td>
            <td class="number pick">
              <Button small variant="quiet" onclick={() => onpick(entry.id)}>This one</Button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  <Unlisted list={partners} />
</section>

<style>
  section {
    overflow-wrap: anywhere;
  }

  table {
    width: 100%;
    margin-bottom: var(--space-2);
  }

  thead td {
    border-color: var(--line-strong);
  }

  .number {
    width: 1%;
    text-align: end;
    white-space: nowrap;
  }

  .pick {
    padding-block: 0;
  }
</style>
