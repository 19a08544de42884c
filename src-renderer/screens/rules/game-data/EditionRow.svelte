<!-- @component One game's data at one date, with the armies that use it. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { showDay } from '#shared/base/locale';
  import { nameOf } from '#shared/base/names';
  import { deleteEdition, type Edition } from '#shared/catalogues/library/records';
  import { missingInWords, sizeInWords } from '#shared/catalogues/library/wording';
  import { usersOf } from '#shared/records/references';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import { armyLink } from '../../../navigation/links/armies';
  import Warnings from '../../../parts/importing/Warnings.svelte';
  import Button from '../../../ui/Button.svelte';
  import Factions from './Factions.svelte';

  /** `standing` tells it from the other editions of its game, if there are any. */
  let { edition, standing }: { edition: Edition; standing?: 'Newest' | 'Older' } = $props();
  const library = useLibrary();
  const undo = useUndo();
  const users = $derived(usersOf(library, [edition.id]));
  const armies = $derived(users.filter((user) => user.kind === 'army'));
  const day = $derived(showDay(edition.addedAt));
</script>

<div class="edition stack">
  <div class="row">
    {#if standing}<span class="caps">{standing}</span>{/if}
    <span class="facts">Added {day} · {sizeInWords(edition)}</span>
    <Button
      small
      icon={Trash}
      disabled={users.length > 0}
      title={users.length > 0 ? 'Data cannot be deleted while an army uses it, even from the bin' : undefined}
      onclick={() => undo.offer(deleteEdition(edition), `Deleted the data for ${edition.name} of ${day}.`)}
    >
      Delete
    </Button>
  </div>
  <Factions {edition} />
  <Warnings warnings={missingInWords(edition)} />
  {#if armies.length > 0}
    <p class="row">
      <span class="hint">Used by</span>
      {#each armies as army (army.id)}
        <a href={armyLink(army.id)}><bdi>{nameOf(army)}</bdi>{army.deletedAt ? ' (in the bin)' : ''}</a>
      {/each}
    </p>
  {:else}
    <p class="hint">{users.length > 0 ? 'Something in the bin uses it.' : 'No army uses it.'}</p>
  {/if}
</div>

<style>
  .edition {
    gap: var(--space-2);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  .facts {
    flex: 1;
  }

  p.row {
    column-gap: var(--space-4);
    overflow-wrap: anywhere;
  }
</style>
